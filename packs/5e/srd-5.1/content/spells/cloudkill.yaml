id: spells.cloudkill
type: spell
fields:
  level: 5
  school: conjuration
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 120
  durationUnit: minute
  durationAmount: 10
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 20
  save: con
  saveEffect: half
  damage: 5d8
  damageType: poison
  upcastDice: 1
  timing: later
