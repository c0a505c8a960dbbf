id: monsters.green-hag.claws
type: monsterAction
fields: { toHit: 6, damage: 2d8 + 4, damageType: slashing }
