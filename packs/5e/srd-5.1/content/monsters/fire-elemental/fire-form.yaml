id: monsters.fire-elemental.fire-form
type: monsterAction
fields: { kind: trait, damage: 1d10, damageType: fire }
