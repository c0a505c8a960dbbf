id: monsters.ape.rock
type: monsterAction
fields: { toHit: 5, attack: ranged, damage: 1d6 + 3, damageType: bludgeoning }
