id: monsters.barbed-devil.claw
type: monsterAction
fields: { toHit: 6, damage: 1d6 + 3, damageType: piercing }
