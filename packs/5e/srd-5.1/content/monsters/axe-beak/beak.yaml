id: monsters.axe-beak.beak
type: monsterAction
fields: { toHit: 4, damage: 1d8 + 2, damageType: slashing }
