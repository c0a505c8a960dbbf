id: monsters.octopus.ink-cloud
type: monsterAction
fields: { dailyUses: 1, shortRest: true }
