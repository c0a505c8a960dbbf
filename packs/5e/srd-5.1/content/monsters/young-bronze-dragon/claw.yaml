id: monsters.young-bronze-dragon.claw
type: monsterAction
fields: { toHit: 8, damage: 2d6 + 5, damageType: slashing }
