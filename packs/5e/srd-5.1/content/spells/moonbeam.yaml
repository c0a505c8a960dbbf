id: spells.moonbeam
type: spell
fields:
  level: 2
  school: evocation
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 5
  upcasts: true
