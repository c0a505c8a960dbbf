id: spells.fire-shield
type: spell
fields:
  level: 4
  school: evocation
  classes: [wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 5
