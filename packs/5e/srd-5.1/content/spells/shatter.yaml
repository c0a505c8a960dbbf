id: spells.shatter
type: spell
fields:
  level: 2
  school: evocation
  classes: [bard, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 10
  save: con
  saveEffect: half
  damage: 3d8
  damageType: thunder
  upcastDice: 1
