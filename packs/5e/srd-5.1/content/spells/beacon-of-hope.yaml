id: spells.beacon-of-hope
type: spell
fields:
  level: 3
  school: abjuration
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
