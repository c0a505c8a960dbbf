id: monsters.gargoyle.claws
type: monsterAction
fields: { toHit: 4, damage: 1d6 + 2, damageType: slashing }
