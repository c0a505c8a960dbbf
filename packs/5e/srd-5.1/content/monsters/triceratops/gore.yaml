id: monsters.triceratops.gore
type: monsterAction
fields: { toHit: 9, damage: 4d8 + 6, damageType: piercing }
