id: monsters.wereboar.maul
type: monsterAction
fields: { toHit: 5, damage: 2d6 + 3, damageType: bludgeoning }
