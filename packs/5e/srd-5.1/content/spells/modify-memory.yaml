id: spells.modify-memory
type: spell
fields:
  level: 5
  school: enchantment
  classes: [bard, wizard]
  castingTime: action
  rangeKind: ranged
  range: 30
  durationUnit: minute
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  save: wis
  applied: true
  upcasts: true
grants:
  - { item: conditions.charmed, scope: applied }
  - { item: conditions.incapacitated, scope: applied }
