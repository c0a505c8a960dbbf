id: monsters.fire-elemental.multiattack
type: monsterAction
fields: { attack1: monsters.fire-elemental.touch, attack2: monsters.fire-elemental.touch }
