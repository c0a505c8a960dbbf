id: spells.wall-of-stone
type: spell
fields:
  level: 5
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
