id: spells.power-word-stun
type: spell
fields:
  level: 8
  school: enchantment
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  hpLimit: 150
  weakCondition: conditions.stunned
