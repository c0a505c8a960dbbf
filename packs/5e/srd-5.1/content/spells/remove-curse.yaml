id: spells.remove-curse
type: spell
fields:
  level: 3
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: instantaneous
  verbal: true
  somatic: true
