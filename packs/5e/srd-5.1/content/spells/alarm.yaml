id: spells.alarm
type: spell
fields:
  level: 1
  school: abjuration
  classes: [ranger, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  ritual: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 20
