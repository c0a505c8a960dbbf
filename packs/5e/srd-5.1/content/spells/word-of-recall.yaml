id: spells.word-of-recall
type: spell
fields:
  level: 6
  school: conjuration
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 5
  durationUnit: instantaneous
  verbal: true
  areaShape: sphere
  areaSize: 5
