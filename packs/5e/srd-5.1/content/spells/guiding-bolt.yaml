id: spells.guiding-bolt
type: spell
fields:
  level: 1
  school: evocation
  classes: [cleric]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  upcasts: true
