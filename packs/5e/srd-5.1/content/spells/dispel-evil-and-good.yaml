id: spells.dispel-evil-and-good
type: spell
fields:
  level: 5
  school: abjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
