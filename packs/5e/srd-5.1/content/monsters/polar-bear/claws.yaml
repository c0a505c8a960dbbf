id: monsters.polar-bear.claws
type: monsterAction
fields: { toHit: 7, damage: 2d6 + 5, damageType: slashing }
