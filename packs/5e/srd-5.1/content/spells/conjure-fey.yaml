id: spells.conjure-fey
type: spell
fields:
  level: 6
  school: conjuration
  classes: [druid, warlock]
  castingTime: 1-minute
  rangeKind: ranged
  range: 90
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
