id: spells.disintegrate
type: spell
fields:
  level: 6
  school: transmutation
  classes: [sorcerer, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  save: dex
  damage: 10d6
  damageType: force
  damageBonus: 40
  upcastDice: 3
  saveEffect: none
