id: spells.divine-word
type: spell
fields:
  level: 7
  school: evocation
  classes: [cleric]
  castingTime: bonus-action
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  save: cha
