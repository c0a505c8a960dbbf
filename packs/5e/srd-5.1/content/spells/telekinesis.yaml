id: spells.telekinesis
type: spell
fields:
  level: 5
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
