id: monsters.troll.bite
type: monsterAction
fields: { toHit: 7, damage: 1d6 + 4, damageType: piercing }
