id: monsters.planetar.greatsword
type: monsterAction
fields: { toHit: 12, damage: 4d6 + 7, damageType: slashing, damage2: 5d8, damage2Type: radiant }
