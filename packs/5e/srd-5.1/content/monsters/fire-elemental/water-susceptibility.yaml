id: monsters.fire-elemental.water-susceptibility
type: monsterAction
fields: { kind: trait }
