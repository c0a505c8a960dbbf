id: monsters.hill-giant.rock
type: monsterAction
fields: { toHit: 8, attack: ranged, damage: 3d10 + 5, damageType: bludgeoning }
