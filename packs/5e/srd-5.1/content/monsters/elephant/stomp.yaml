id: monsters.elephant.stomp
type: monsterAction
fields: { toHit: 8, damage: 3d10 + 6, damageType: bludgeoning }
