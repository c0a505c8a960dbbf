id: monsters.green-dragon-wyrmling.bite
type: monsterAction
fields: { toHit: 4, damage: 1d10 + 2, damageType: piercing, damage2: 1d6, damage2Type: poison }
