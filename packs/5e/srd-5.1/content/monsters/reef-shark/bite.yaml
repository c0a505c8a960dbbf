id: monsters.reef-shark.bite
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: piercing }
