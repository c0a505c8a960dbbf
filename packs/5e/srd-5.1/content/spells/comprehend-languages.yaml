id: spells.comprehend-languages
type: spell
fields:
  level: 1
  school: divination
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
  material: true
  applied: true
