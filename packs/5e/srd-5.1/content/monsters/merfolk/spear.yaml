id: monsters.merfolk.spear
type: monsterAction
fields: { toHit: 2, attack: thrown, damage: 1d6, damageType: piercing, twoHandedDamage: 1d8 }
