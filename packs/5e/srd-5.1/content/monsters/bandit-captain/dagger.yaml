id: monsters.bandit-captain.dagger
type: monsterAction
fields: { toHit: 5, attack: thrown, damage: 1d4 + 3, damageType: piercing }
