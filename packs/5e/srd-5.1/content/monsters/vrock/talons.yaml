id: monsters.vrock.talons
type: monsterAction
fields: { toHit: 6, damage: 2d10 + 3, damageType: slashing }
