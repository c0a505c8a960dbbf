id: monsters.hyena.bite
type: monsterAction
fields: { toHit: 2, damage: 1d6, damageType: piercing }
