id: spells.detect-magic
type: spell
fields:
  level: 1
  school: divination
  classes: [bard, cleric, druid, paladin, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  ritual: true
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 30
