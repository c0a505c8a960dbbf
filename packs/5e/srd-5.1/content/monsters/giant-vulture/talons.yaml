id: monsters.giant-vulture.talons
type: monsterAction
fields: { toHit: 4, damage: 2d6 + 2, damageType: slashing }
