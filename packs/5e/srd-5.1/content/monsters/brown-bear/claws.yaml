id: monsters.brown-bear.claws
type: monsterAction
fields: { toHit: 5, damage: 2d6 + 4, damageType: slashing }
