id: monsters.dragon-turtle.bite
type: monsterAction
fields: { toHit: 13, damage: 3d12 + 7, damageType: piercing }
