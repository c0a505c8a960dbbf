id: spells.animal-friendship
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 24
  verbal: true
  somatic: true
  material: true
  save: wis
  condition: conditions.charmed
  upcasts: true
