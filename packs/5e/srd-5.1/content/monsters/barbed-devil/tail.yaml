id: monsters.barbed-devil.tail
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 3, damageType: piercing }
