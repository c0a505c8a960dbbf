id: spells.mirror-image
type: spell
fields:
  level: 2
  school: illusion
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  timing: later
  effectDice: 1d20
