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
  applied: true
effects:
  - target: { rolls: [check.cha], parts: [d20] }
    op: set
    value: 1d20min15
    scope: applied
