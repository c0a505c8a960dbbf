id: monsters.marilith.parry
type: monsterAction
fields: { kind: reaction, lasting: true, affects: itself }
effects:
  - { target: combat.ac, op: add, value: 5, stackKey: source, scope: applied }
