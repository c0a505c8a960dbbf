id: monsters.riding-horse.hooves
type: monsterAction
fields: { toHit: 5, damage: 2d4 + 3, damageType: bludgeoning }
