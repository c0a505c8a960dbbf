id: monsters.medusa.snake-hair
type: monsterAction
fields: { toHit: 5, damage: 1d4 + 2, damageType: piercing, damage2: 4d6, damage2Type: poison }
