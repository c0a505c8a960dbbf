id: monsters.cat.claws
type: monsterAction
fields: { toHit: 0, damage: 1, damageType: slashing }
