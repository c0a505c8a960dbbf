id: spells.vicious-mockery
type: spell
fields:
  level: 0
  school: enchantment
  classes: [bard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
