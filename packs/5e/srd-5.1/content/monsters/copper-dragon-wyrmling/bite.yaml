id: monsters.copper-dragon-wyrmling.bite
type: monsterAction
fields: { toHit: 4, damage: 1d10 + 2, damageType: piercing }
