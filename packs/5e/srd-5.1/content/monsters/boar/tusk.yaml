id: monsters.boar.tusk
type: monsterAction
fields: { toHit: 3, damage: 1d6 + 1, damageType: slashing }
