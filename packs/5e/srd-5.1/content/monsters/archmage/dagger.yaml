id: monsters.archmage.dagger
type: monsterAction
fields: { toHit: 6, attack: thrown, damage: 1d4 + 2, damageType: piercing }
