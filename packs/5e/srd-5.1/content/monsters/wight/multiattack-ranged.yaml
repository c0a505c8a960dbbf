id: monsters.wight.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.wight.longbow, attack2: monsters.wight.longbow }
