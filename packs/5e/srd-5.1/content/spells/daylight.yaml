id: spells.daylight
type: spell
fields:
  level: 3
  school: evocation
  classes: [cleric, druid, paladin, ranger, sorcerer]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 60
