id: monsters.hill-giant.greatclub
type: monsterAction
fields: { toHit: 8, damage: 3d8 + 5, damageType: bludgeoning }
