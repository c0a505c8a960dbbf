id: spells.stinking-cloud
type: spell
fields:
  level: 3
  school: conjuration
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 20
  save: con
  timing: later
