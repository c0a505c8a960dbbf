id: monsters.vampire.children-of-the-night
type: monsterAction
fields: { dailyUses: 1, dice: 2d4 }
