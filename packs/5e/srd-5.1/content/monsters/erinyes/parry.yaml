id: monsters.erinyes.parry
type: monsterAction
fields: { kind: reaction, lasting: true, affects: itself }
effects:
  - { target: combat.ac, op: add, value: 4, stackKey: source, scope: applied }
