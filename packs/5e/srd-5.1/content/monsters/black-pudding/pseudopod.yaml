id: monsters.black-pudding.pseudopod
type: monsterAction
fields: { toHit: 5, damage: 1d6 + 3, damageType: bludgeoning, damage2: 4d8, damage2Type: acid }
