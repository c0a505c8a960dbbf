id: spells.alter-self
type: spell
fields:
  level: 2
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
