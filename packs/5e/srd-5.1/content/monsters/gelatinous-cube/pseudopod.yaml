id: monsters.gelatinous-cube.pseudopod
type: monsterAction
fields: { toHit: 4, damage: 3d6, damageType: acid }
