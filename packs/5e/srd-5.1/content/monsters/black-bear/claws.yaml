id: monsters.black-bear.claws
type: monsterAction
fields: { toHit: 3, damage: 2d4 + 2, damageType: slashing }
