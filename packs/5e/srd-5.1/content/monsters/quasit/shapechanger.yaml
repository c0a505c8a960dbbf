id: monsters.quasit.shapechanger
type: monsterAction
fields: { kind: trait }
