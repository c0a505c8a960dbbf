id: monsters.bugbear.javelin
type: monsterAction
fields: { toHit: 4, attack: thrown, damage: 2d6 + 2, damageType: piercing, thrownDamage: 1d6 + 2 }
