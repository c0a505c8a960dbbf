id: spells.time-stop
type: spell
fields:
  level: 9
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  effectDice: 1d4+1
