id: monsters.storm-giant.rock
type: monsterAction
fields: { toHit: 14, attack: ranged, damage: 4d12 + 9, damageType: bludgeoning }
