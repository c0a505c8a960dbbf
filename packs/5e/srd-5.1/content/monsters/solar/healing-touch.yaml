id: monsters.solar.healing-touch
type: monsterAction
fields: { dailyUses: 4, heal: 8d8 + 4 }
