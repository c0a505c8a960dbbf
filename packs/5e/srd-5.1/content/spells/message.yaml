id: spells.message
type: spell
fields:
  level: 0
  school: transmutation
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
