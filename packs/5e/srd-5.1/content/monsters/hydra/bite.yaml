id: monsters.hydra.bite
type: monsterAction
fields: { toHit: 8, damage: 1d10 + 5, damageType: piercing }
