id: monsters.hezrou.bite
type: monsterAction
fields: { toHit: 7, damage: 2d10 + 4, damageType: piercing }
