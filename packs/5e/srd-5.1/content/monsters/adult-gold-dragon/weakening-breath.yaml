id: monsters.adult-gold-dragon.weakening-breath
type: monsterAction
fields: { variant: true, recharge: 5, save: str, dc: 21, lasting: true }
effects:
  - target: { rolls: [check.str, save.str] }
    op: rollModifier
    value: { kind: disadvantage }
    scope: applied
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: disadvantage }
    when: "'using.str' in roll.tags"
    scope: applied
