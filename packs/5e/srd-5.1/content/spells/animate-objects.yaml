id: spells.animate-objects
type: spell
fields:
  level: 5
  school: transmutation
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
