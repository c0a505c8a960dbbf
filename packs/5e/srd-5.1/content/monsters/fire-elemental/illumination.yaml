id: monsters.fire-elemental.illumination
type: monsterAction
fields: { kind: trait }
