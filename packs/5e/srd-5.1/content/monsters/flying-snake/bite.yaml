id: monsters.flying-snake.bite
type: monsterAction
fields: { toHit: 6, damage: 1, damageType: piercing, damage2: 3d4, damage2Type: poison }
