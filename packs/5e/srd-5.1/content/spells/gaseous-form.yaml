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
  # The resistance above covers only bludgeoning, piercing and slashing.
  - target: { incoming: { fields: [hp.current], tags: [nonmagical] } }
    op: multiply
    value: 0.5
    stackKey: source
    when: >-
      countList(incoming.tags, x in ['damage.bludgeoning', 'damage.piercing', 'damage.slashing']
      || x != 'nonmagical' && x in damage.resistances) == 0
    scope: applied
