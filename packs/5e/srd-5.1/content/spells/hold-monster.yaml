id: spells.hold-monster
type: spell
fields:
  level: 5
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: wis
  condition: conditions.paralyzed
  upcasts: true
