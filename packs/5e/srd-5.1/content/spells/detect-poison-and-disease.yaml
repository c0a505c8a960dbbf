id: spells.detect-poison-and-disease
type: spell
fields:
  level: 1
  school: divination
  classes: [cleric, druid, paladin, ranger]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  ritual: true
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 30
