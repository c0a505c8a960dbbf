id: monsters.ice-devil.tail
type: monsterAction
fields: { toHit: 10, damage: 2d6 + 5, damageType: bludgeoning, damage2: 3d6, damage2Type: cold }
