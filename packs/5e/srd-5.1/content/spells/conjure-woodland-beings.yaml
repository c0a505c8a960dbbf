id: spells.conjure-woodland-beings
type: spell
fields:
  level: 4
  school: conjuration
  classes: [druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  upcasts: true
