id: spells.protection-from-evil-and-good
type: spell
fields:
  level: 1
  school: abjuration
  classes: [cleric, paladin, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
