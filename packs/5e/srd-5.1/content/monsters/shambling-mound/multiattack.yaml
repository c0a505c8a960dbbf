id: monsters.shambling-mound.multiattack
type: monsterAction
fields: { attack1: monsters.shambling-mound.slam, attack2: monsters.shambling-mound.slam }
