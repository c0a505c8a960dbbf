id: monsters.night-hag.nightmare-haunting
type: monsterAction
fields: { dailyUses: 1, dice: 1d10 }
