id: monsters.water-elemental.multiattack
type: monsterAction
fields: { attack1: monsters.water-elemental.slam, attack2: monsters.water-elemental.slam }
