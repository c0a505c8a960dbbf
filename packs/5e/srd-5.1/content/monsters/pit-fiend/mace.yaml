id: monsters.pit-fiend.mace
type: monsterAction
fields: { toHit: 14, damage: 2d6 + 8, damageType: bludgeoning, damage2: 6d6, damage2Type: fire }
