id: monsters.couatl.shielded-mind
type: monsterAction
fields: { kind: trait }
