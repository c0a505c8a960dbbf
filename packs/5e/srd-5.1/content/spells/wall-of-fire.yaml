id: spells.wall-of-fire
type: spell
fields:
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 60
  upcasts: true
