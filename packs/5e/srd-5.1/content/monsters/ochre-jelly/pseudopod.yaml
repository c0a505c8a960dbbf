id: monsters.ochre-jelly.pseudopod
type: monsterAction
fields: { toHit: 4, damage: 2d6 + 2, damageType: bludgeoning, damage2: 1d6, damage2Type: acid }
