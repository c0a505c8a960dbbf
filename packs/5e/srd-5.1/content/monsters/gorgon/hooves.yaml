id: monsters.gorgon.hooves
type: monsterAction
fields: { toHit: 8, damage: 2d10 + 5, damageType: bludgeoning }
