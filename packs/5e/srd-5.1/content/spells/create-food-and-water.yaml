id: spells.create-food-and-water
type: spell
fields:
  level: 3
  school: conjuration
  classes: [cleric, druid, paladin]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
