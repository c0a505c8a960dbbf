id: monsters.elephant.gore
type: monsterAction
fields: { toHit: 8, damage: 3d8 + 6, damageType: piercing }
