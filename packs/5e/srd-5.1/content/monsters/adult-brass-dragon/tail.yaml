id: monsters.adult-brass-dragon.tail
type: monsterAction
fields: { toHit: 11, damage: 2d8 + 6, damageType: bludgeoning }
