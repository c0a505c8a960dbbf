id: monsters.invisible-stalker.slam
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 3, damageType: bludgeoning }
