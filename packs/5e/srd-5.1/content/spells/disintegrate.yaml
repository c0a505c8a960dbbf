id: spells.disintegrate
type: spell
fields:
  level: 6
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 10
  upcasts: true
