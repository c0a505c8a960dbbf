id: spells.silence
type: spell
fields:
  level: 2
  school: illusion
  classes: [bard, cleric, ranger]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  ritual: true
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 20
