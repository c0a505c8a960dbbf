id: monsters.ghoul.bite
type: monsterAction
fields: { toHit: 2, damage: 2d6 + 2, damageType: piercing }
