id: monsters.tiger.claw
type: monsterAction
fields: { toHit: 5, damage: 1d8 + 3, damageType: slashing }
