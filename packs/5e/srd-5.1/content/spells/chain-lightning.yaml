id: spells.chain-lightning
type: spell
fields:
  level: 6
  school: evocation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  save: dex
  saveEffect: half
  damage: 10d8
  damageType: lightning
  upcasts: true
