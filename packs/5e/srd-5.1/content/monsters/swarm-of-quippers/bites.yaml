id: monsters.swarm-of-quippers.bites
type: monsterAction
fields: { toHit: 5, damage: 4d6, damageType: piercing, halfHpDamage: 2d6 }
