id: spells.color-spray
type: spell
fields:
  level: 1
  school: illusion
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: round
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  areaShape: cone
  areaSize: 15
  effectDice: 6d10
  upcastEffectDice: 2
  weakCondition: conditions.blinded
