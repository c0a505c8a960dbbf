id: spells.charm-person
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, druid, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  save: wis
  condition: conditions.charmed
  upcasts: true
