id: spells.prismatic-spray
type: spell
fields:
  level: 7
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: cone
  areaSize: 60
  effectDice: 1d8
  save: dex
  saveEffect: half
  damage: 10d6
  damageType: fire
  damageChoices: [fire, acid, lightning, poison, cold]
