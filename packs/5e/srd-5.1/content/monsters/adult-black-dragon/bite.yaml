id: monsters.adult-black-dragon.bite
type: monsterAction
fields: { toHit: 11, damage: 2d10 + 6, damageType: piercing, damage2: 1d8, damage2Type: acid }
