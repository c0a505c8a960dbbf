id: spells.wall-of-thorns
type: spell
fields:
  level: 6
  school: conjuration
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 60
  upcasts: true
