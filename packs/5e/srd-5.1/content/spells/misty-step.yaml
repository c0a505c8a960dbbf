id: spells.misty-step
type: spell
fields:
  level: 2
  school: conjuration
  classes: [sorcerer, warlock, wizard]
  castingTime: bonus-action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
