id: monsters.owlbear.beak
type: monsterAction
fields: { toHit: 7, damage: 1d10 + 5, damageType: piercing }
