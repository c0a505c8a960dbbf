id: monsters.deva.healing-touch
type: monsterAction
fields: { dailyUses: 3, heal: 4d8 + 2 }
