id: monsters.ancient-white-dragon.bite
type: monsterAction
fields: { toHit: 14, damage: 2d10 + 8, damageType: piercing, damage2: 2d8, damage2Type: cold }
