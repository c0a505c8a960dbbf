id: spells.protection-from-poison
type: spell
fields:
  level: 2
  school: abjuration
  classes: [cleric, druid, paladin, ranger]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
