id: spells.incendiary-cloud
type: spell
fields:
  level: 8
  school: conjuration
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  areaShape: sphere
  areaSize: 20
  save: dex
  saveEffect: half
  damage: 10d8
  damageType: fire
  timing: repeats
