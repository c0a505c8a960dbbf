id: monsters.adult-blue-dragon.bite
type: monsterAction
fields: { toHit: 12, damage: 2d10 + 7, damageType: piercing, damage2: 1d10, damage2Type: lightning }
