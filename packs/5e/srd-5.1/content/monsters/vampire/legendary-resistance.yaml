id: monsters.vampire.legendary-resistance
type: monsterAction
fields: { kind: trait, dailyUses: 3, resists: true }
