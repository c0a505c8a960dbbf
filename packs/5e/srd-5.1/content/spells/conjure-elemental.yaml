id: spells.conjure-elemental
type: spell
fields:
  level: 5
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
  material: true
  areaShape: cube
  areaSize: 10
  upcasts: true
