id: spells.irresistible-dance
type: spell
fields:
  level: 6
  school: enchantment
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
