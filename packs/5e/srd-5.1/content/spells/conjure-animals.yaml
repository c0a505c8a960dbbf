id: spells.conjure-animals
type: spell
fields:
  level: 3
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
  upcasts: true
