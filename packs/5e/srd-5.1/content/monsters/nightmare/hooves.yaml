id: monsters.nightmare.hooves
type: monsterAction
fields: { toHit: 6, damage: 2d8 + 4, damageType: bludgeoning, damage2: 2d6, damage2Type: fire }
