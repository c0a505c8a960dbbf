id: monsters.gray-ooze.corrode-metal
type: monsterAction
fields: { kind: trait }
