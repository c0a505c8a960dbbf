id: monsters.green-hag.mimicry
type: monsterAction
fields: { kind: trait }
