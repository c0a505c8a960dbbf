id: monsters.fire-giant.greatsword
type: monsterAction
fields: { toHit: 11, damage: 6d6 + 7, damageType: slashing }
