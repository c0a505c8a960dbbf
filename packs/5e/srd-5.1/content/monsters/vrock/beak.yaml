id: monsters.vrock.beak
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 3, damageType: piercing }
