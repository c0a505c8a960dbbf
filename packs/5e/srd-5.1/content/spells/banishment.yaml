id: spells.banishment
type: spell
fields:
  level: 4
  school: abjuration
  classes: [cleric, paladin, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: cha
  condition: conditions.incapacitated
  upcasts: true
