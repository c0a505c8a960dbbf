id: spells.jump
type: spell
fields:
  level: 1
  school: transmutation
  classes: [druid, ranger, sorcerer, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: minute
  durationAmount: 1
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: combat.longJump, op: multiply, value: 3, stackKey: source, scope: applied }
  - { target: combat.highJump, op: multiply, value: 3, stackKey: source, scope: applied }
