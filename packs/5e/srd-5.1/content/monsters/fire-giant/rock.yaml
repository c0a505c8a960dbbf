id: monsters.fire-giant.rock
type: monsterAction
fields: { toHit: 11, attack: ranged, damage: 4d10 + 7, damageType: bludgeoning }
