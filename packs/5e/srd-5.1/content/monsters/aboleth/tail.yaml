id: monsters.aboleth.tail
type: monsterAction
fields: { toHit: 9, damage: 3d6 + 5, damageType: bludgeoning }
