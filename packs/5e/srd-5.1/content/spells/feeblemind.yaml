id: spells.feeblemind
type: spell
fields:
  level: 8
  school: enchantment
  classes: [bard, druid, warlock, wizard]
  castingTime: action
  rangeKind: ranged
  range: 150
  durationUnit: instantaneous
  verbal: true
  somatic: true
  material: true
  save: int
  damage: 4d6
  damageType: psychic
  fullOnSave: true
  applied: true
  lingers: true
effects:
  - { target: abilities.int.score, op: atMost, value: 1, scope: applied }
  - { target: abilities.cha.score, op: atMost, value: 1, scope: applied }
