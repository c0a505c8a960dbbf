id: spells.animal-messenger
type: spell
fields:
  level: 2
  school: enchantment
  classes: [bard, druid, ranger]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 24
  ritual: true
  verbal: true
  somatic: true
  material: true
  upcasts: true
