id: spells.dancing-lights
type: spell
fields:
  level: 0
  school: evocation
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
