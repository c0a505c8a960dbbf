id: monsters.young-bronze-dragon.bite
type: monsterAction
fields: { toHit: 8, damage: 2d10 + 5, damageType: piercing }
