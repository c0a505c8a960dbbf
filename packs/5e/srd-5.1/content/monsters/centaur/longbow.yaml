id: monsters.centaur.longbow
type: monsterAction
fields: { toHit: 4, attack: ranged, damage: 1d8 + 2, damageType: piercing }
