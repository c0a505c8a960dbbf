id: monsters.minotaur-skeleton.gore
type: monsterAction
fields: { toHit: 6, damage: 2d8 + 4, damageType: piercing }
