id: spells.mirage-arcane
type: spell
fields:
  level: 7
  school: illusion
  classes: [bard, druid, wizard]
  castingTime: 10-minutes
  rangeKind: sight
  durationUnit: day
  durationAmount: 10
  verbal: true
  somatic: true
  areaShape: cube
  areaSize: 5280
