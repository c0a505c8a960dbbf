id: spells.delayed-blast-fireball
type: spell
fields:
  level: 7
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 20
  save: dex
  saveEffect: half
  damage: 12d6
  damageType: fire
  upcastDice: 1
  timing: later
