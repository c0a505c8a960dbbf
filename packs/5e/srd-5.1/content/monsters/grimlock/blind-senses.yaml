id: monsters.grimlock.blind-senses
type: monsterAction
fields: { kind: trait }
