id: spells.expeditious-retreat
type: spell
fields:
  level: 1
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  castingTime: bonus-action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
