id: spells.water-walk
type: spell
fields:
  level: 3
  school: transmutation
  classes: [cleric, druid, ranger, sorcerer]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  ritual: true
  verbal: true
  somatic: true
  material: true
  applied: true
