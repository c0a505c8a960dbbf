id: spells.hold-person
type: spell
fields:
  level: 2
  school: enchantment
  classes: [bard, cleric, druid, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  save: wis
  condition: conditions.paralyzed
  upcasts: true
