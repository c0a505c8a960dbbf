id: monsters.iron-golem.sword
type: monsterAction
fields: { toHit: 13, damage: 3d10 + 7, damageType: slashing }
