id: monsters.medusa.shortsword
type: monsterAction
fields: { toHit: 5, damage: 1d6 + 2, damageType: piercing }
