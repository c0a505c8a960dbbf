id: monsters.half-red-dragon-veteran.heavy-crossbow
type: monsterAction
fields: { toHit: 3, attack: ranged, damage: 1d10 + 1, damageType: piercing }
