id: monsters.grimlock.spiked-bone-club
type: monsterAction
fields: { toHit: 5, damage: 1d4 + 3, damageType: bludgeoning, damage2: 1d4, damage2Type: piercing }
