id: spells.black-tentacles
type: spell
fields:
  level: 4
  school: conjuration
  classes: [wizard]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 20
