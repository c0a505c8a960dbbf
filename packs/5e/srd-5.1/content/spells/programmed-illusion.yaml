id: spells.programmed-illusion
type: spell
fields:
  level: 6
  school: illusion
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: until-dispelled
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 30
