id: spells.thunderwave
type: spell
fields:
  level: 1
  school: evocation
  classes: [bard, druid, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: instantaneous
  verbal: true
  somatic: true
  areaShape: cube
  areaSize: 15
  save: con
  saveEffect: half
  damage: 2d8
  damageType: thunder
  upcastDice: 1
