id: monsters.ice-mephit.false-appearance
type: monsterAction
fields: { kind: trait }
