id: monsters.oni.multiattack
type: monsterAction
fields: { attack1: monsters.oni.glaive, attack2: monsters.oni.glaive }
