id: monsters.ancient-white-dragon.tail
type: monsterAction
fields: { toHit: 14, damage: 2d8 + 8, damageType: bludgeoning }
