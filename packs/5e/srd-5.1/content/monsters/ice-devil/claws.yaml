id: monsters.ice-devil.claws
type: monsterAction
fields: { toHit: 10, damage: 2d4 + 5, damageType: slashing, damage2: 3d6, damage2Type: cold }
