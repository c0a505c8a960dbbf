id: monsters.raven.beak
type: monsterAction
fields: { toHit: 4, damage: 1, damageType: piercing }
