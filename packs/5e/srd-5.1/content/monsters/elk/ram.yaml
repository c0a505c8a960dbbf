id: monsters.elk.ram
type: monsterAction
fields: { toHit: 5, damage: 1d6 + 3, damageType: bludgeoning }
