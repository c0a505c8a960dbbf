id: monsters.swarm-of-rats.bites
type: monsterAction
fields: { toHit: 2, damage: 2d6, damageType: piercing, halfHpDamage: 1d6 }
