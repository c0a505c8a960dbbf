id: spells.create-food-and-water
type: spell
fields:
  level: 3
  school: conjuration
  classes: [cleric, paladin]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
