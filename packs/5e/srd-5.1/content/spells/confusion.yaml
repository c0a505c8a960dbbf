id: spells.confusion
type: spell
fields:
  level: 4
  school: enchantment
  classes: [bard, druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 10
  save: wis
  applied: true
  upcasts: true
