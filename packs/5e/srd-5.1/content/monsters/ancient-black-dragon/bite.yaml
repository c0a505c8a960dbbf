id: monsters.ancient-black-dragon.bite
type: monsterAction
fields: { toHit: 15, damage: 2d10 + 8, damageType: piercing, damage2: 2d8, damage2Type: acid }
