id: monsters.vampire.shapechanger
type: monsterAction
fields: { kind: trait }
