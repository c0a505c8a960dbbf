id: monsters.drider.bite
type: monsterAction
fields: { toHit: 6, damage: 1d4, damageType: piercing, damage2: 2d8, damage2Type: poison }
