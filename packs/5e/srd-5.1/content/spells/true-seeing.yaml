id: spells.true-seeing
type: spell
fields:
  level: 6
  school: divination
  classes: [bard, cleric, sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: senses.truesight, op: atLeast, value: 120, scope: applied }
