id: monsters.dretch.claws
type: monsterAction
fields: { toHit: 2, damage: 2d4, damageType: slashing }
