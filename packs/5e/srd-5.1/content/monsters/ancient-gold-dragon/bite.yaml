id: monsters.ancient-gold-dragon.bite
type: monsterAction
fields: { toHit: 17, damage: 2d10 + 10, damageType: piercing }
