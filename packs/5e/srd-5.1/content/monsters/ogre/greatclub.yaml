id: monsters.ogre.greatclub
type: monsterAction
fields: { toHit: 6, damage: 2d8 + 4, damageType: bludgeoning }
