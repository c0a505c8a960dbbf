id: monsters.chain-devil.animate-chains
type: monsterAction
fields: { dailyUses: 1, shortRest: true }
