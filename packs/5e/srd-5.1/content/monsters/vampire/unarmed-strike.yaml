id: monsters.vampire.unarmed-strike
type: monsterAction
fields: { toHit: 9, damage: 1d8 + 4, damageType: bludgeoning }
