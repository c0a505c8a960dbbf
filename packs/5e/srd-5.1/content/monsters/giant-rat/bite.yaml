id: monsters.giant-rat.bite
type: monsterAction
fields: { toHit: 4, damage: 1d4 + 2, damageType: piercing }
