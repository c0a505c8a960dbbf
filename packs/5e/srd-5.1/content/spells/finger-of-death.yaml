id: spells.finger-of-death
type: spell
fields:
  level: 7
  school: necromancy
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 60
  durationUnit: instantaneous
  verbal: true
  somatic: true
  save: con
  saveEffect: half
  damage: 7d8
  damageType: necrotic
  damageBonus: 30
