id: spells.guardian-of-faith
type: spell
fields:
  level: 4
  school: conjuration
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  verbal: true
  areaShape: cylinder
  areaSize: 10
