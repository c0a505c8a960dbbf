id: monsters.ogre-zombie.morningstar
type: monsterAction
fields: { toHit: 6, damage: 2d8 + 4, damageType: bludgeoning }
