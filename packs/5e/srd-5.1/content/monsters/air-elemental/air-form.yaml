id: monsters.air-elemental.air-form
type: monsterAction
fields: { kind: trait }
