id: monsters.awakened-shrub.false-appearance
type: monsterAction
fields: { kind: trait }
