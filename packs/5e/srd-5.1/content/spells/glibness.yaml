id: spells.glibness
type: spell
fields:
  level: 8
  school: transmutation
  classes: [bard, warlock]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  verbal: true
