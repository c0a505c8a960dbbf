id: monsters.raven.mimicry
type: monsterAction
fields: { kind: trait }
