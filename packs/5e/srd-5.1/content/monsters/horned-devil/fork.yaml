id: monsters.horned-devil.fork
type: monsterAction
fields: { toHit: 10, damage: 2d8 + 6, damageType: piercing }
