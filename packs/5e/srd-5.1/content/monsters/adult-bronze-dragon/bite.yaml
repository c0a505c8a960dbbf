id: monsters.adult-bronze-dragon.bite
type: monsterAction
fields: { toHit: 12, damage: 2d10 + 7, damageType: piercing }
