id: monsters.adult-green-dragon.claw
type: monsterAction
fields: { toHit: 11, damage: 2d6 + 6, damageType: slashing }
