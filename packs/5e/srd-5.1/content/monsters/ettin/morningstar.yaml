id: monsters.ettin.morningstar
type: monsterAction
fields: { toHit: 7, damage: 2d8 + 5, damageType: piercing }
