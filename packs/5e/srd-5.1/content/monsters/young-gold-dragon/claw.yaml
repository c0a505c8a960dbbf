id: monsters.young-gold-dragon.claw
type: monsterAction
fields: { toHit: 10, damage: 2d6 + 6, damageType: slashing }
