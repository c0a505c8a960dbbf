id: monsters.knight.heavy-crossbow
type: monsterAction
fields: { toHit: 2, attack: ranged, damage: 1d10, damageType: piercing }
