id: monsters.barbed-devil.barbed-hide
type: monsterAction
fields: { kind: trait, damage: 1d10, damageType: piercing }
