id: spells.etherealness
type: spell
fields:
  level: 7
  school: transmutation
  classes: [bard, cleric, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  applied: true
  upcasts: true
