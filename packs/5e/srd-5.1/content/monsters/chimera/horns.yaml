id: monsters.chimera.horns
type: monsterAction
fields: { toHit: 7, damage: 1d12 + 4, damageType: bludgeoning }
