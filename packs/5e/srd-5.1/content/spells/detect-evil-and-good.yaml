id: spells.detect-evil-and-good
type: spell
fields:
  level: 1
  school: divination
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 30
