id: monsters.chuul.sense-magic
type: monsterAction
fields: { kind: trait }
