id: monsters.goblin.nimble-escape
type: monsterAction
fields: { kind: trait }
