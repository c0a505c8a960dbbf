id: spells.suggestion
type: spell
fields:
  level: 2
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  concentration: true
  verbal: true
  material: true
  save: wis
  applied: true
