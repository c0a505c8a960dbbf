id: monsters.deer.bite
type: monsterAction
fields: { toHit: 2, damage: 1d4, damageType: piercing }
