id: monsters.griffon.claws
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 4, damageType: slashing }
