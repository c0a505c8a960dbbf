id: monsters.mammoth.gore
type: monsterAction
fields: { toHit: 10, damage: 4d8 + 7, damageType: piercing }
