id: monsters.gold-dragon-wyrmling.bite
type: monsterAction
fields: { toHit: 6, damage: 1d10 + 4, damageType: piercing }
