id: spells.circle-of-death
type: spell
fields:
  level: 6
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  areaShape: sphere
  areaSize: 60
  save: con
  saveEffect: half
  damage: 8d6
  damageType: necrotic
  upcastDice: 2
