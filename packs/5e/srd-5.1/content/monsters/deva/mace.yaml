id: monsters.deva.mace
type: monsterAction
fields: { toHit: 8, damage: 1d6 + 4, damageType: bludgeoning, damage2: 4d8, damage2Type: radiant }
