id: monsters.ghost.ethereal-sight
type: monsterAction
fields: { kind: trait }
