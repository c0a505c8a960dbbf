id: monsters.unicorn.teleport
type: monsterAction
fields: { dailyUses: 1 }
