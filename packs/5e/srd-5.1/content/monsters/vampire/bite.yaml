id: monsters.vampire.bite
type: monsterAction
fields: { toHit: 9, damage: 1d6 + 4, damageType: piercing, drain: 3d6, saps: long-rest }
