id: monsters.ghast.bite
type: monsterAction
fields: { toHit: 3, damage: 2d8 + 3, damageType: piercing }
