id: spells.forbiddance
type: spell
fields:
  level: 6
  school: abjuration
  classes: [cleric]
  castingTime: 10-minutes
  rangeKind: touch
  durationUnit: hour
  durationAmount: 24
  ritual: true
  verbal: true
  somatic: true
  material: true
  areaShape: cube
  areaSize: 40000
