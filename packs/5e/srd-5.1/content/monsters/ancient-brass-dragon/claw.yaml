id: monsters.ancient-brass-dragon.claw
type: monsterAction
fields: { toHit: 14, damage: 2d6 + 8, damageType: slashing }
