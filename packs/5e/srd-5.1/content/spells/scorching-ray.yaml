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
  upcasts: true
