id: monsters.swarm-of-bats.bites
type: monsterAction
fields: { toHit: 4, damage: 2d4, damageType: piercing, halfHpDamage: 1d4 }
