id: monsters.unicorn.healing-touch
type: monsterAction
fields: { dailyUses: 3, heal: 2d8 + 2 }
