id: monsters.medusa.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.medusa.longbow, attack2: monsters.medusa.longbow }
