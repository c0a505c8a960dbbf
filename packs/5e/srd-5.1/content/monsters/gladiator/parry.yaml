id: monsters.gladiator.parry
type: monsterAction
fields: { kind: reaction, lasting: true, affects: itself }
effects:
  - { target: combat.ac, op: add, value: 3, stackKey: source, scope: applied }
