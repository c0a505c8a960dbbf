id: monsters.stone-giant.greatclub
type: monsterAction
fields: { toHit: 9, damage: 3d8 + 6, damageType: bludgeoning }
