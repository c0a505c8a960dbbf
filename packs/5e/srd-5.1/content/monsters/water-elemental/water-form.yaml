id: monsters.water-elemental.water-form
type: monsterAction
fields: { kind: trait }
