id: monsters.lamia.claws
type: monsterAction
fields: { toHit: 5, damage: 2d10 + 3, damageType: slashing }
