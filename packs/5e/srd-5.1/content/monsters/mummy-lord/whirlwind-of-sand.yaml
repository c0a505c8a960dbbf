id: monsters.mummy-lord.whirlwind-of-sand
type: monsterAction
fields: { kind: legendary, cost: 2 }
