id: monsters.adult-silver-dragon.tail
type: monsterAction
fields: { toHit: 13, damage: 2d8 + 8, damageType: bludgeoning }
