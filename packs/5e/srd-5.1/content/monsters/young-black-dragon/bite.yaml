id: monsters.young-black-dragon.bite
type: monsterAction
fields: { toHit: 7, damage: 2d10 + 4, damageType: piercing, damage2: 1d8, damage2Type: acid }
