id: monsters.imp.shapechanger
type: monsterAction
fields: { kind: trait }
