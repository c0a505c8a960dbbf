id: spells.dominate-beast
type: spell
fields:
  level: 4
  school: enchantment
  classes: [druid, sorcerer]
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
