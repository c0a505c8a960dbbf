id: monsters.vampire-spawn.bite
type: monsterAction
fields: { toHit: 6, damage: 1d6 + 3, damageType: piercing, drain: 2d6, saps: long-rest }
