id: spells.project-image
type: spell
fields:
  level: 7
  school: illusion
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 2640000
  durationUnit: hour
  durationAmount: 24
  concentration: true
  verbal: true
  somatic: true
  material: true
