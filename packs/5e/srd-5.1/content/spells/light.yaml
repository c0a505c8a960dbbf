id: spells.light
type: spell
fields:
  level: 0
  school: evocation
  classes: [bard, cleric, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  material: true
