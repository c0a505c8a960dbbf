id: monsters.merrow.claws
type: monsterAction
fields: { toHit: 6, damage: 2d4 + 4, damageType: slashing }
