id: monsters.chain-devil.multiattack
type: monsterAction
fields: { attack1: monsters.chain-devil.chain, attack2: monsters.chain-devil.chain }
