id: spells.conjure-celestial
type: spell
fields:
  level: 7
  school: conjuration
  classes: [cleric]
  castingTime: 1-minute
  rangeKind: ranged
  range: 90
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  upcasts: true
