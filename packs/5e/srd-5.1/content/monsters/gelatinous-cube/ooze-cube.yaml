id: monsters.gelatinous-cube.ooze-cube
type: monsterAction
fields: { kind: trait, damage: 3d6, damageType: acid }
