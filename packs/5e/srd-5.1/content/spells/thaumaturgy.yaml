id: spells.thaumaturgy
type: spell
fields:
  level: 0
  school: transmutation
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  verbal: true
