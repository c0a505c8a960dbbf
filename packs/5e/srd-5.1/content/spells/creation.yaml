id: spells.creation
type: spell
fields:
  level: 5
  school: illusion
  classes: [sorcerer, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: special
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 5
  upcasts: true
