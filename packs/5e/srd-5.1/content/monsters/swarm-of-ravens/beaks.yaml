id: monsters.swarm-of-ravens.beaks
type: monsterAction
fields: { toHit: 4, damage: 2d6, damageType: piercing, halfHpDamage: 1d6 }
