id: spells.dominate-person
type: spell
fields:
  level: 5
  school: enchantment
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  save: wis
  condition: conditions.charmed
  upcastLasts: true
