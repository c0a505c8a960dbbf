id: spells.magic-missile
type: spell
fields:
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: instantaneous
  verbal: true
  somatic: true
  damage: 1d4
  damageType: force
  damageBonus: 1
  strikes: 3
  upcastStrikes: 1
