id: monsters.centaur.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.centaur.longbow, attack2: monsters.centaur.longbow }
