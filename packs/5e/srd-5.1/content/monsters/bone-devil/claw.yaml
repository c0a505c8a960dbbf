id: monsters.bone-devil.claw
type: monsterAction
fields: { toHit: 8, damage: 1d8 + 4, damageType: slashing }
