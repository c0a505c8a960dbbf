id: monsters.ancient-silver-dragon.legendary-resistance
type: monsterAction
fields: { kind: trait, dailyUses: 3, resists: true }
