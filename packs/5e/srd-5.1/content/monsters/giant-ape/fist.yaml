id: monsters.giant-ape.fist
type: monsterAction
fields: { toHit: 9, damage: 3d10 + 6, damageType: bludgeoning }
