id: monsters.saber-toothed-tiger.bite
type: monsterAction
fields: { toHit: 6, damage: 1d10 + 5, damageType: piercing }
