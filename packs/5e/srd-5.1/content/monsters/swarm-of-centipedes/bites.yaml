id: monsters.swarm-of-centipedes.bites
type: monsterAction
fields: { toHit: 3, damage: 4d4, damageType: piercing, halfHpDamage: 2d4 }
