id: spells.blade-barrier
type: spell
fields:
  level: 6
  school: evocation
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  areaShape: line
  areaSize: 100
