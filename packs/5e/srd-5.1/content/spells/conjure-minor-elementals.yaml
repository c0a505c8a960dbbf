id: spells.conjure-minor-elementals
type: spell
fields:
  level: 4
  school: conjuration
  classes: [druid, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 90
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
