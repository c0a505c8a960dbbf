id: spells.hallucinatory-terrain
type: spell
fields:
  level: 4
  school: illusion
  classes: [bard, druid, warlock, wizard]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 300
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 150
