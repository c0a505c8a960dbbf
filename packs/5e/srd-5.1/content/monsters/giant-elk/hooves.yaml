id: monsters.giant-elk.hooves
type: monsterAction
fields: { toHit: 6, damage: 4d8 + 4, damageType: bludgeoning }
