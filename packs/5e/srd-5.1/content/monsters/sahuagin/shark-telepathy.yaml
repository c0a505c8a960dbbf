id: monsters.sahuagin.shark-telepathy
type: monsterAction
fields: { kind: trait }
