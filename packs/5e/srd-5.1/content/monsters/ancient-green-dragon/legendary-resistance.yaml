id: monsters.ancient-green-dragon.legendary-resistance
type: monsterAction
fields: { kind: trait, dailyUses: 3 }
