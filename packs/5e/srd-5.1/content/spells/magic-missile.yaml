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
  upcasts: true
