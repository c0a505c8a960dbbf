id: spells.silent-image
type: spell
fields:
  level: 1
  school: illusion
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 15
