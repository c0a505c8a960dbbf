id: spells.branding-smite
type: spell
fields:
  level: 2
  school: evocation
  classes: [paladin]
  castingTime: bonus-action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  upcasts: true
