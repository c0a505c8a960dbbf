id: monsters.giant-owl.talons
type: monsterAction
fields: { toHit: 3, damage: 2d6 + 1, damageType: slashing }
