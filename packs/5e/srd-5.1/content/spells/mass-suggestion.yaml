id: spells.mass-suggestion
type: spell
fields:
  level: 6
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 24
  verbal: true
  material: true
  save: wis
  applied: true
  upcastLasts: true
