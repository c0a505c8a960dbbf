id: spells.burning-hands
type: spell
fields:
  level: 1
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: cone
  areaSize: 15
  save: dex
  saveEffect: half
  damage: 3d6
  damageType: fire
  upcastDice: 1
