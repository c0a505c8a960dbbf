id: monsters.ice-mephit.claws
type: monsterAction
fields: { toHit: 3, damage: 1d4 + 1, damageType: slashing, damage2: 1d4, damage2Type: cold }
