id: monsters.behir.bite
type: monsterAction
fields: { toHit: 10, damage: 3d10 + 6, damageType: piercing }
