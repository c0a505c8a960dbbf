id: monsters.magma-mephit.false-appearance
type: monsterAction
fields: { kind: trait }
