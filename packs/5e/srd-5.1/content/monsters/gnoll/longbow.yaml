id: monsters.gnoll.longbow
type: monsterAction
fields: { toHit: 3, attack: ranged, damage: 1d8 + 1, damageType: piercing }
