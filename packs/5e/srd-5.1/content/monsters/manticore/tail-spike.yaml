id: monsters.manticore.tail-spike
type: monsterAction
fields: { toHit: 5, attack: ranged, damage: 1d8 + 3, damageType: piercing }
