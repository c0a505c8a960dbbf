id: monsters.skeleton.shortbow
type: monsterAction
fields: { toHit: 4, attack: ranged, damage: 1d6 + 2, damageType: piercing }
