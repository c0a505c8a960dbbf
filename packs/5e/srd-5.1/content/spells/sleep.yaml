id: spells.sleep
type: spell
fields:
  level: 1
  school: enchantment
  classes: [bard, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 90
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 20
  effectDice: 5d8
  upcastEffectDice: 2
  weakCondition: conditions.unconscious
