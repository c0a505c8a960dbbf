id: monsters.adult-bronze-dragon.legendary-resistance
type: monsterAction
fields: { kind: trait, dailyUses: 3, resists: true }
