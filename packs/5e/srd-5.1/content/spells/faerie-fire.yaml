id: spells.faerie-fire
type: spell
fields:
  level: 1
  school: evocation
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  areaShape: cube
  areaSize: 20
