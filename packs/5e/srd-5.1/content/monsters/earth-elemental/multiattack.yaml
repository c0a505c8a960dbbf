id: monsters.earth-elemental.multiattack
type: monsterAction
fields: { attack1: monsters.earth-elemental.slam, attack2: monsters.earth-elemental.slam }
