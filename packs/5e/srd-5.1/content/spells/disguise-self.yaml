id: spells.disguise-self
type: spell
fields:
  level: 1
  school: illusion
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  applied: true
