id: monsters.ancient-bronze-dragon.claw
type: monsterAction
fields: { toHit: 16, damage: 2d6 + 9, damageType: slashing }
