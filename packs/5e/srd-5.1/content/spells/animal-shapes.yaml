id: spells.animal-shapes
type: spell
fields:
  level: 8
  school: transmutation
  classes: [druid]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 24
  concentration: true
  verbal: true
  somatic: true
  applied: true
  recipient: other
