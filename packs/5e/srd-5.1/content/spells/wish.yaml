id: spells.wish
type: spell
fields:
  level: 9
  school: conjuration
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
