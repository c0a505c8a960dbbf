id: spells.wall-of-ice
type: spell
fields:
  level: 6
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 10
  upcasts: true
