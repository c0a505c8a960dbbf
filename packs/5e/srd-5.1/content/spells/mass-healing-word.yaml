id: spells.mass-healing-word
type: spell
fields:
  level: 3
  school: evocation
  classes: [cleric]
  castingTime: bonus-action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  heal: 1d4
  healAddsMod: true
  upcastHealDice: 1
  livingOnly: true
