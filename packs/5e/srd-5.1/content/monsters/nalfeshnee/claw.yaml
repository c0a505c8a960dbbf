id: monsters.nalfeshnee.claw
type: monsterAction
fields: { toHit: 10, damage: 3d6 + 5, damageType: slashing }
