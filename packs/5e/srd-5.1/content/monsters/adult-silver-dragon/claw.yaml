id: monsters.adult-silver-dragon.claw
type: monsterAction
fields: { toHit: 13, damage: 2d6 + 8, damageType: slashing }
