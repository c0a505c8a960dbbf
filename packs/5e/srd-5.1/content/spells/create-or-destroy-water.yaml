id: spells.create-or-destroy-water
type: spell
fields:
  level: 1
  school: transmutation
  classes: [cleric, druid]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 30
  upcasts: true
