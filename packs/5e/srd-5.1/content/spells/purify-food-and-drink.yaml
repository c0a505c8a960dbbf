id: spells.purify-food-and-drink
type: spell
fields:
  level: 1
  school: transmutation
  classes: [cleric, druid, paladin]
  castingTime: action
  rangeKind: ranged
  range: 10
  durationUnit: instantaneous
  ritual: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 5
