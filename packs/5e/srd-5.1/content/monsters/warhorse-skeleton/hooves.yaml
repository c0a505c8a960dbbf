id: monsters.warhorse-skeleton.hooves
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 4, damageType: bludgeoning }
