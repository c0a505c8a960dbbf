id: spells.geas
type: spell
fields:
  level: 5
  school: enchantment
  classes: [bard, cleric, druid, paladin, wizard]
  castingTime: 1-minute
  rangeKind: ranged
  range: 60
  durationUnit: day
  durationAmount: 30
  verbal: true
  save: wis
  condition: conditions.charmed
  timing: repeats
  laterDamage: 5d10
  laterType: psychic
  upcastLasts: true
