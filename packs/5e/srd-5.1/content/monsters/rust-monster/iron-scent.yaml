id: monsters.rust-monster.iron-scent
type: monsterAction
fields: { kind: trait }
