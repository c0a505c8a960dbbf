id: monsters.giant-fire-beetle.bite
type: monsterAction
fields: { toHit: 1, damage: 1d6 - 1, damageType: slashing }
