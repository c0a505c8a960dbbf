id: spells.true-strike
type: spell
fields:
  level: 0
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: round
  durationAmount: 1
  concentration: true
  somatic: true
