id: monsters.zombie.slam
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 1, damageType: bludgeoning }
