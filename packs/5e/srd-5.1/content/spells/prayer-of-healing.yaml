id: spells.prayer-of-healing
type: spell
fields:
  level: 2
  school: evocation
  classes: [cleric]
  castingTime: 10-minutes
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  heal: 2d8
  healAddsMod: true
  upcastHealDice: 1
  livingOnly: true
