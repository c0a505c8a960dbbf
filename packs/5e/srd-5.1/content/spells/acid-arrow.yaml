id: spells.acid-arrow
type: spell
fields:
  level: 2
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  upcasts: true
