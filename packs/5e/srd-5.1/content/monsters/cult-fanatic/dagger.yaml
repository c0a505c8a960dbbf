id: monsters.cult-fanatic.dagger
type: monsterAction
fields: { toHit: 4, attack: thrown, damage: 1d4 + 2, damageType: piercing }
