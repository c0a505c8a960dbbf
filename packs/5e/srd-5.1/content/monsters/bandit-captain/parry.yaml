id: monsters.bandit-captain.parry
type: monsterAction
fields: { kind: reaction, lasting: true, affects: itself }
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, scope: applied }
