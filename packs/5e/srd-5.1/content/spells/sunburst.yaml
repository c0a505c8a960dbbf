id: spells.sunburst
type: spell
fields:
  level: 8
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: cylinder
  areaSize: 60
