id: spells.dominate-monster
type: spell
fields:
  level: 8
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  save: wis
  condition: conditions.charmed
  upcastLasts: true
