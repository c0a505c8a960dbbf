id: monsters.young-blue-dragon.claw
type: monsterAction
fields: { toHit: 9, damage: 2d6 + 5, damageType: slashing }
