id: monsters.ancient-blue-dragon.tail
type: monsterAction
fields: { toHit: 16, damage: 2d8 + 9, damageType: bludgeoning }
