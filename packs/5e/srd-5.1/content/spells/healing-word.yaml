id: spells.healing-word
type: spell
fields:
  level: 1
  school: evocation
  classes: [bard, cleric, druid]
  castingTime: bonus-action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  heal: 1d4
  healAddsMod: true
  upcastHealDice: 1
  livingOnly: true
