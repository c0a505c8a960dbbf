id: monsters.pit-fiend.tail
type: monsterAction
fields: { toHit: 14, damage: 3d10 + 8, damageType: bludgeoning }
