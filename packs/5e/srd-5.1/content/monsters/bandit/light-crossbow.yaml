id: monsters.bandit.light-crossbow
type: monsterAction
fields: { toHit: 3, attack: ranged, damage: 1d8 + 1, damageType: piercing }
