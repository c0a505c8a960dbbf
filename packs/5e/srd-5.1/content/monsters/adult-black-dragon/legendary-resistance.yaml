id: monsters.adult-black-dragon.legendary-resistance
type: monsterAction
fields: { kind: trait, dailyUses: 3, resists: true }
