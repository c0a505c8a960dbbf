id: monsters.treant.multiattack
type: monsterAction
fields: { attack1: monsters.treant.slam, attack2: monsters.treant.slam }
