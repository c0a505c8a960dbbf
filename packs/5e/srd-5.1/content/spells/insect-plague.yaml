id: spells.insect-plague
type: spell
fields:
  level: 5
  school: conjuration
  classes: [cleric, druid, sorcerer]
  castingTime: action
  rangeKind: ranged
  range: 300
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 20
  save: con
  saveEffect: half
  damage: 4d10
  damageType: piercing
  upcastDice: 1
  timing: repeats
