id: monsters.ancient-bronze-dragon.bite
type: monsterAction
fields: { toHit: 16, damage: 2d10 + 9, damageType: piercing }
