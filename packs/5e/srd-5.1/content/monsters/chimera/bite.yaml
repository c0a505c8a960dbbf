id: monsters.chimera.bite
type: monsterAction
fields: { toHit: 7, damage: 2d6 + 4, damageType: piercing }
