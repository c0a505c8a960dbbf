id: monsters.ancient-green-dragon.claw
type: monsterAction
fields: { toHit: 15, damage: 4d6 + 8, damageType: slashing }
