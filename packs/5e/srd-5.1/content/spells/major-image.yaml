id: spells.major-image
type: spell
fields:
  level: 3
  school: illusion
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 20
  concentrationBelow: 6
  upcasts: true
