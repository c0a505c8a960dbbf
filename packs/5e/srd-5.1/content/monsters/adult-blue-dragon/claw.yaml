id: monsters.adult-blue-dragon.claw
type: monsterAction
fields: { toHit: 12, damage: 2d6 + 7, damageType: slashing }
