id: spells.aid
type: spell
fields:
  level: 2
  school: abjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  applied: true
  maxHp: 5
  upcastMaxHp: 5
