id: monsters.hunter-shark.bite
type: monsterAction
fields: { toHit: 6, damage: 2d8 + 4, damageType: piercing }
