id: monsters.draft-horse.hooves
type: monsterAction
fields: { toHit: 6, damage: 2d4 + 4, damageType: bludgeoning }
