id: monsters.gray-ooze.pseudopod
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 1, damageType: bludgeoning, damage2: 2d6, damage2Type: acid }
