id: spells.power-word-kill
type: spell
fields:
  level: 9
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  hpLimit: 100
