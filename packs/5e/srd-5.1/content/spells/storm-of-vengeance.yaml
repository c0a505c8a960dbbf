id: spells.storm-of-vengeance
type: spell
fields:
  level: 9
  school: conjuration
  classes: [druid]
  castingTime: action
  rangeKind: sight
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 360
