id: monsters.adult-bronze-dragon.claw
type: monsterAction
fields: { toHit: 12, damage: 2d6 + 7, damageType: slashing }
