id: spells.darkvision
type: spell
fields:
  level: 2
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 8
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: senses.darkvision, op: atLeast, value: 60 + magicItems.nightVision, scope: applied }
