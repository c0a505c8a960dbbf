id: monsters.kobold.sling
type: monsterAction
fields: { toHit: 4, attack: ranged, damage: 1d4 + 2, damageType: bludgeoning }
