id: spells.web
type: spell
fields:
  level: 2
  school: conjuration
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 20
  save: dex
  condition: conditions.restrained
  timing: later
