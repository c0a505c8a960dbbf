id: monsters.pit-fiend.claw
type: monsterAction
fields: { toHit: 14, damage: 2d8 + 8, damageType: slashing }
