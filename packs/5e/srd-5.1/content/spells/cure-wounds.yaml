id: spells.cure-wounds
type: spell
fields:
  level: 1
  school: evocation
  classes: [bard, cleric, druid, paladin, ranger]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
  heal: 1d8
  healAddsMod: true
  upcastHealDice: 1
  livingOnly: true
