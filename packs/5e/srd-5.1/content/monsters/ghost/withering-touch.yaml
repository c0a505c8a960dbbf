id: monsters.ghost.withering-touch
type: monsterAction
fields: { toHit: 5, damage: 4d6 + 3, damageType: necrotic }
