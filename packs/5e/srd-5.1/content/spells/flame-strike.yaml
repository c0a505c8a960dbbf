id: spells.flame-strike
type: spell
fields:
  level: 5
  school: evocation
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 40
  upcasts: true
