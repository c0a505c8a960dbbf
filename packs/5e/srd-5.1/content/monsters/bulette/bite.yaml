id: monsters.bulette.bite
type: monsterAction
fields: { toHit: 7, damage: 4d12 + 4, damageType: piercing }
