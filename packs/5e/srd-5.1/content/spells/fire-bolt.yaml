id: spells.fire-bolt
type: spell
fields:
  level: 0
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: instantaneous
  verbal: true
  somatic: true
  attack: ranged
  damage: 1d10
  damageType: fire
  cantripScaling: true
