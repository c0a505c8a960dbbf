id: monsters.adult-green-dragon.legendary-resistance
type: monsterAction
fields: { kind: trait, dailyUses: 3, resists: true }
