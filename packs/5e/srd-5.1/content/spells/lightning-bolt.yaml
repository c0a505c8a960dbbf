id: spells.lightning-bolt
type: spell
fields:
  level: 3
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 100
  save: dex
  saveEffect: half
  damage: 8d6
  damageType: lightning
  upcastDice: 1
