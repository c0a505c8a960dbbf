id: spells.speak-with-plants
type: spell
fields:
  level: 3
  school: transmutation
  classes: [bard, druid, ranger]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 30
  applied: true
