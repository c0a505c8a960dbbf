id: monsters.vulture.beak
type: monsterAction
fields: { toHit: 2, damage: 1d4, damageType: piercing }
