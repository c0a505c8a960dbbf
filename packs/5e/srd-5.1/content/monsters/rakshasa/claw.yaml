id: monsters.rakshasa.claw
type: monsterAction
fields: { toHit: 7, damage: 2d6 + 2, damageType: slashing }
