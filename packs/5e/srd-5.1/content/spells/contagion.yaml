id: spells.contagion
type: spell
fields:
  level: 5
  school: necromancy
  classes: [cleric, druid]
  castingTime: action
  rangeKind: touch
  durationUnit: day
  durationAmount: 7
  verbal: true
  somatic: true
