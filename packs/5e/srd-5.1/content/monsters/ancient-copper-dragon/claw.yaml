id: monsters.ancient-copper-dragon.claw
type: monsterAction
fields: { toHit: 15, damage: 2d6 + 8, damageType: slashing }
