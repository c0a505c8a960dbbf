id: monsters.lamia.intoxicating-touch
type: monsterAction
fields: { toHit: 5, spell: true, lasting: true }
effects:
  - target: { rolls: [check, save.wis] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - { target: senses.dulled, op: set, value: true, scope: applied }
