id: monsters.tyrannosaurus-rex.tail
type: monsterAction
fields: { toHit: 10, damage: 3d8 + 7, damageType: bludgeoning }
