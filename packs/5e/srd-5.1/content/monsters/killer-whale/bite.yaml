id: monsters.killer-whale.bite
type: monsterAction
fields: { toHit: 6, damage: 5d6 + 4, damageType: piercing }
