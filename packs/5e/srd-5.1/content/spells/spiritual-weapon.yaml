id: spells.spiritual-weapon
type: spell
fields:
  level: 2
  school: evocation
  classes: [cleric]
  castingTime: bonus-action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  upcasts: true
