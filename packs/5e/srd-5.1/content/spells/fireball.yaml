id: spells.fireball
type: spell
fields:
  level: 3
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 20
  save: dex
  saveEffect: half
  damage: 8d6
  damageType: fire
  upcastDice: 1
