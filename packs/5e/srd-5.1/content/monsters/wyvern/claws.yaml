id: monsters.wyvern.claws
type: monsterAction
fields: { toHit: 7, damage: 2d8 + 4, damageType: slashing }
