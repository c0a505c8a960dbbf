id: monsters.black-dragon-wyrmling.bite
type: monsterAction
fields: { toHit: 4, damage: 1d10 + 2, damageType: piercing, damage2: 1d4, damage2Type: acid }
