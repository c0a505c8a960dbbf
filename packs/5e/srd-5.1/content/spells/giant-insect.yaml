id: spells.giant-insect
type: spell
fields:
  level: 4
  school: transmutation
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
