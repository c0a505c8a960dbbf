id: monsters.dragon-turtle.claw
type: monsterAction
fields: { toHit: 13, damage: 2d8 + 7, damageType: slashing }
