id: monsters.roc.beak
type: monsterAction
fields: { toHit: 13, damage: 4d8 + 9, damageType: piercing }
