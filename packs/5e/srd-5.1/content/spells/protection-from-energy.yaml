id: spells.protection-from-energy
type: spell
fields:
  level: 3
  school: abjuration
  classes: [cleric, druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
