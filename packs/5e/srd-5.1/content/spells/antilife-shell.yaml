id: spells.antilife-shell
type: spell
fields:
  level: 5
  school: abjuration
  classes: [druid]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 10
