id: monsters.ancient-copper-dragon.tail
type: monsterAction
fields: { toHit: 15, damage: 2d8 + 8, damageType: bludgeoning }
