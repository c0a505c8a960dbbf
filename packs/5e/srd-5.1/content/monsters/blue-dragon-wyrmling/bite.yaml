id: monsters.blue-dragon-wyrmling.bite
type: monsterAction
fields: { toHit: 5, damage: 1d10 + 3, damageType: piercing, damage2: 1d6, damage2Type: lightning }
