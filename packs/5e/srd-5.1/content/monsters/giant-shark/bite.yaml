id: monsters.giant-shark.bite
type: monsterAction
fields: { toHit: 9, damage: 3d10 + 6, damageType: piercing }
