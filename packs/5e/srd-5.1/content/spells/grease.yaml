id: spells.grease
type: spell
fields:
  level: 1
  school: conjuration
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 10
