id: monsters.awakened-shrub.rake
type: monsterAction
fields: { toHit: 1, damage: 1d4 - 1, damageType: slashing }
