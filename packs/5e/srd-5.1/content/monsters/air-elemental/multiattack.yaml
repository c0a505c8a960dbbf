id: monsters.air-elemental.multiattack
type: monsterAction
fields: { attack1: monsters.air-elemental.slam, attack2: monsters.air-elemental.slam }
