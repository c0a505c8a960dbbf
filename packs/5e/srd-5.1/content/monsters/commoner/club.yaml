id: monsters.commoner.club
type: monsterAction
fields: { toHit: 2, damage: 1d4, damageType: bludgeoning }
