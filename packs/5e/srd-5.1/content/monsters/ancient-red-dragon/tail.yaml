id: monsters.ancient-red-dragon.tail
type: monsterAction
fields: { toHit: 17, damage: 2d8 + 10, damageType: bludgeoning }
