id: monsters.orc.javelin
type: monsterAction
fields: { toHit: 5, attack: thrown, damage: 1d6 + 3, damageType: piercing }
