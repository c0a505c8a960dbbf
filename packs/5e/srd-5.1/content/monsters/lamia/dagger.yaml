id: monsters.lamia.dagger
type: monsterAction
fields: { toHit: 5, damage: 1d4 + 3, damageType: piercing }
