id: monsters.shield-guardian.shield
type: monsterAction
fields: { kind: reaction, lasting: true }
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, scope: applied }
