id: monsters.treant.rock
type: monsterAction
fields: { toHit: 10, attack: ranged, damage: 4d10 + 6, damageType: bludgeoning }
