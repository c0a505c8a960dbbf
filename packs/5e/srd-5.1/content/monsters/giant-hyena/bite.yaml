id: monsters.giant-hyena.bite
type: monsterAction
fields: { toHit: 5, damage: 2d6 + 3, damageType: piercing }
