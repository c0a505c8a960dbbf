id: spells.death-ward
type: spell
fields:
  level: 4
  school: abjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
