id: monsters.rat.bite
type: monsterAction
fields: { toHit: 0, damage: 1, damageType: piercing }
