id: monsters.blink-dog.bite
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 1, damageType: piercing }
