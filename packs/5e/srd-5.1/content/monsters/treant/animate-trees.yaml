id: monsters.treant.animate-trees
type: monsterAction
fields: { dailyUses: 1 }
