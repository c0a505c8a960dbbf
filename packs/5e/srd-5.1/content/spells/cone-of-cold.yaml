id: spells.cone-of-cold
type: spell
fields:
  level: 5
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: cone
  areaSize: 60
  save: con
  saveEffect: half
  damage: 8d8
  damageType: cold
  upcastDice: 1
