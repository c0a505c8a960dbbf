id: monsters.bugbear.morningstar
type: monsterAction
fields: { toHit: 4, damage: 2d8 + 2, damageType: piercing }
