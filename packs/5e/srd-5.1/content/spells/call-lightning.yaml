id: spells.call-lightning
type: spell
fields:
  level: 3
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
  areaShape: sphere
  areaSize: 5
  upcasts: true
