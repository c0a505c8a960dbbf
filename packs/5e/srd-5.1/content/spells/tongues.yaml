id: spells.tongues
type: spell
fields:
  level: 3
  school: divination
  classes: [bard, cleric, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  material: true
  applied: true
