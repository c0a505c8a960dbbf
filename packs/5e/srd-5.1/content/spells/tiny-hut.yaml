id: spells.tiny-hut
type: spell
fields:
  level: 3
  school: evocation
  classes: [bard, wizard]
  castingTime: 1-minute
  rangeKind: self
  durationUnit: hour
  durationAmount: 8
  ritual: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 10
