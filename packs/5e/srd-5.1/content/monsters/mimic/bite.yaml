id: monsters.mimic.bite
type: monsterAction
fields: { toHit: 5, damage: 1d8 + 3, damageType: piercing, damage2: 1d8, damage2Type: acid }
