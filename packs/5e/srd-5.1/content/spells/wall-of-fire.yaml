id: spells.wall-of-fire
type: spell
fields:
  level: 4
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 60
  save: dex
  saveEffect: half
  damage: 5d8
  damageType: fire
  upcastDice: 1
  timing: repeats
  laterDamage: 5d8
  upcastLaterDice: 1
