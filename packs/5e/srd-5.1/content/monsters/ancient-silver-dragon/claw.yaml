id: monsters.ancient-silver-dragon.claw
type: monsterAction
fields: { toHit: 17, damage: 2d6 + 10, damageType: slashing }
