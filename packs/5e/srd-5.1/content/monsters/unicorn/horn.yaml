id: monsters.unicorn.horn
type: monsterAction
fields: { toHit: 7, damage: 1d8 + 4, damageType: piercing }
