id: spells.scorching-ray
type: spell
fields:
  level: 2
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: instantaneous
  verbal: true
  somatic: true
  attack: ranged
  damage: 2d6
  damageType: fire
  strikes: 3
  upcastStrikes: 1
