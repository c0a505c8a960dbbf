id: monsters.badger.bite
type: monsterAction
fields: { toHit: 2, damage: 1, damageType: piercing }
