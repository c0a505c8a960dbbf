id: monsters.cloaker.phantasms
type: monsterAction
fields: { dailyUses: 1, shortRest: true }
