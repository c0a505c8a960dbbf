id: spells.prestidigitation
type: spell
fields:
  level: 0
  school: transmutation
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 10
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
