id: monsters.storm-giant.greatsword
type: monsterAction
fields: { toHit: 14, damage: 6d6 + 9, damageType: slashing }
