id: monsters.weasel.bite
type: monsterAction
fields: { toHit: 5, damage: 1, damageType: piercing }
