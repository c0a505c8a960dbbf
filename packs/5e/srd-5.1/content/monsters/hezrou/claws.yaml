id: monsters.hezrou.claws
type: monsterAction
fields: { toHit: 7, damage: 2d6 + 4, damageType: slashing }
