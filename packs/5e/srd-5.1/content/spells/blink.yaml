id: spells.blink
type: spell
fields:
  level: 3
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  timing: later
  effectDice: 1d20
