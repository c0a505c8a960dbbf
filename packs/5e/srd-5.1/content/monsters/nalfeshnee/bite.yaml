id: monsters.nalfeshnee.bite
type: monsterAction
fields: { toHit: 10, damage: 5d10 + 5, damageType: piercing }
