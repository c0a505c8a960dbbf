id: monsters.cloud-giant.rock
type: monsterAction
fields: { toHit: 12, attack: ranged, damage: 4d10 + 8, damageType: bludgeoning }
