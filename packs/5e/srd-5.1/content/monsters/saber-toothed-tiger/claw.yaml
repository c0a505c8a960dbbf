id: monsters.saber-toothed-tiger.claw
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 5, damageType: slashing }
