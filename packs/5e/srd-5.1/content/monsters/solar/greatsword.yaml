id: monsters.solar.greatsword
type: monsterAction
fields: { toHit: 15, damage: 4d6 + 8, damageType: slashing, damage2: 6d8, damage2Type: radiant }
