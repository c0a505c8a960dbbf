id: monsters.dryad.tree-stride
type: monsterAction
fields: { kind: trait }
