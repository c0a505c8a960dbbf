id: spells.private-sanctum
type: spell
fields:
  level: 4
  school: abjuration
  classes: [wizard]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 120
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 100
  upcasts: true
