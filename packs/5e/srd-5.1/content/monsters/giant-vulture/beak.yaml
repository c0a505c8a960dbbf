id: monsters.giant-vulture.beak
type: monsterAction
fields: { toHit: 4, damage: 2d4 + 2, damageType: piercing }
