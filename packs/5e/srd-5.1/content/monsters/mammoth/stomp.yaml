id: monsters.mammoth.stomp
type: monsterAction
fields: { toHit: 10, damage: 4d10 + 7, damageType: bludgeoning }
