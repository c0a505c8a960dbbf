id: monsters.priest.mace
type: monsterAction
fields: { toHit: 2, damage: 1d6, damageType: bludgeoning }
