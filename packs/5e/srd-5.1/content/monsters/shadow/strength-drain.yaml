id: monsters.shadow.strength-drain
type: monsterAction
fields: { toHit: 4, damage: 2d6 + 2, damageType: necrotic, strengthDrain: 1d4 }
