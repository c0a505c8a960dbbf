id: spells.reverse-gravity
type: spell
fields:
  level: 7
  school: transmutation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 100
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 50
  save: dex
