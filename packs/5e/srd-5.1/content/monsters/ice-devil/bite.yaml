id: monsters.ice-devil.bite
type: monsterAction
fields: { toHit: 10, damage: 2d6 + 5, damageType: piercing, damage2: 3d6, damage2Type: cold }
