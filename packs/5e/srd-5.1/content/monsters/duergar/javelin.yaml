id: monsters.duergar.javelin
type: monsterAction
fields: { toHit: 4, attack: thrown, damage: 1d6 + 2, damageType: piercing }
