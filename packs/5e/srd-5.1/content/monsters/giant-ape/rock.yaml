id: monsters.giant-ape.rock
type: monsterAction
fields: { toHit: 9, attack: ranged, damage: 7d6 + 6, damageType: bludgeoning }
