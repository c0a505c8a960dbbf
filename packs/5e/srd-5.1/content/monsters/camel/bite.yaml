id: monsters.camel.bite
type: monsterAction
fields: { toHit: 5, damage: 1d4, damageType: bludgeoning }
