id: monsters.red-dragon-wyrmling.bite
type: monsterAction
fields: { toHit: 6, damage: 1d10 + 4, damageType: piercing, damage2: 1d6, damage2Type: fire }
