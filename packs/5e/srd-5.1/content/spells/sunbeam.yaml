id: spells.sunbeam
type: spell
fields:
  level: 6
  school: evocation
  classes: [druid, sorcerer, wizard]
  castingTime: action
  rangeKind: self
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  areaShape: line
  areaSize: 60
  save: con
  saveEffect: half
  damage: 6d8
  damageType: radiant
  condition: conditions.blinded
  timing: repeats
