id: monsters.mule.hooves
type: monsterAction
fields: { toHit: 2, damage: 1d4 + 2, damageType: bludgeoning }
