id: spells.move-earth
type: spell
fields:
  level: 6
  school: transmutation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: hour
  durationAmount: 2
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 40
