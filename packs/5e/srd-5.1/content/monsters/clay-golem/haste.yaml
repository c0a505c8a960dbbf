id: monsters.clay-golem.haste
type: monsterAction
fields: { recharge: 5, lasting: true, affects: itself }
effects:
  - { target: combat.ac, op: add, value: 2, stackKey: source, scope: applied }
  - { target: { rolls: [save.dex] }, op: rollModifier, value: { kind: advantage }, scope: applied }
