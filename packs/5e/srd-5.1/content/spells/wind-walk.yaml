id: spells.wind-walk
type: spell
fields:
  level: 6
  school: transmutation
  classes: [druid]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
