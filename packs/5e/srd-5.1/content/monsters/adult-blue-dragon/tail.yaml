id: monsters.adult-blue-dragon.tail
type: monsterAction
fields: { toHit: 12, damage: 2d8 + 7, damageType: bludgeoning }
