id: monsters.giant-constrictor-snake.bite
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 4, damageType: piercing }
