id: spells.blight
type: spell
fields:
  level: 4
  school: necromancy
  classes: [druid, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: con
  saveEffect: half
  damage: 8d8
  damageType: necrotic
  upcastDice: 1
