id: spells.forcecage
type: spell
fields:
  level: 7
  school: evocation
  classes: [bard, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 100
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 20
  save: cha
  timing: later
