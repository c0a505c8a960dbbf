id: monsters.merrow.bite
type: monsterAction
fields: { toHit: 6, damage: 1d8 + 4, damageType: piercing }
