id: spells.command
type: spell
fields:
  level: 1
  school: enchantment
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: round
  durationAmount: 1
  verbal: true
  save: wis
  upcasts: true
