id: monsters.griffon.beak
type: monsterAction
fields: { toHit: 6, damage: 1d8 + 4, damageType: piercing }
