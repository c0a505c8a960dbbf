id: monsters.oni.glaive
type: monsterAction
fields: { toHit: 7, damage: 2d10 + 4, damageType: slashing }
