id: monsters.ogre.javelin
type: monsterAction
fields: { toHit: 6, attack: thrown, damage: 2d6 + 4, damageType: piercing }
