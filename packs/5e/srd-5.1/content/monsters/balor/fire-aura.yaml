id: monsters.balor.fire-aura
type: monsterAction
fields: { kind: trait, damage: 3d6, damageType: fire }
