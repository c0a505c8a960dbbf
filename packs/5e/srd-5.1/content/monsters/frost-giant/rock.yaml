id: monsters.frost-giant.rock
type: monsterAction
fields: { toHit: 9, attack: ranged, damage: 4d10 + 6, damageType: bludgeoning }
