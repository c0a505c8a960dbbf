id: monsters.panther.bite
type: monsterAction
fields: { toHit: 4, damage: 1d6 + 2, damageType: piercing }
