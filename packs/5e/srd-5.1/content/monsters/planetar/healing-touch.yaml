id: monsters.planetar.healing-touch
type: monsterAction
fields: { dailyUses: 4, heal: 6d8 + 3 }
