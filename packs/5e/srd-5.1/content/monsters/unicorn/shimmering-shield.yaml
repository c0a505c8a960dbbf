id: monsters.unicorn.shimmering-shield
type: monsterAction
fields: { kind: legendary, cost: 2, lasting: true }
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, scope: applied }
