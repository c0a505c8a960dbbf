id: spells.freezing-sphere
type: spell
fields:
  level: 6
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 300
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 60
  upcasts: true
