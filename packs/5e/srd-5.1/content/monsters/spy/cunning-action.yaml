id: monsters.spy.cunning-action
type: monsterAction
fields: { kind: trait }
