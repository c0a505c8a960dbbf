id: monsters.scout.multiattack-ranged
type: monsterAction
fields: { attack1: monsters.scout.longbow, attack2: monsters.scout.longbow }
