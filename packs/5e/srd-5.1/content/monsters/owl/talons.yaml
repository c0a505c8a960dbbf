id: monsters.owl.talons
type: monsterAction
fields: { toHit: 3, damage: 1, damageType: slashing }
