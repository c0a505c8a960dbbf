id: monsters.giant-eagle.talons
type: monsterAction
fields: { toHit: 5, damage: 2d6 + 3, damageType: slashing }
