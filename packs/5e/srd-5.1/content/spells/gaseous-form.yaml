id: spells.gaseous-form
type: spell
fields:
  level: 3
  school: transmutation
  classes: [sorcerer, warlock, wizard]
  castingTime: action
  rangeKind: touch
  durationUnit: hour
  durationAmount: 1
  concentration: true
  verbal: true
  somatic: true
  material: true
  applied: true
effects:
  - { target: combat.speed, op: atMost, value: 0, scope: applied }
  - { target: combat.flySpeed, op: atLeast, value: 10, scope: applied }
  - { target: combat.flySpeed, op: atMost, value: 10, scope: applied }
  - { target: damage.resistances, op: grant, value: { tag: nonmagical }, scope: applied }
  - target: { rolls: [save.str, save.dex, save.con] }
    op: rollModifier
    value: { kind: advantage }
    scope: applied
