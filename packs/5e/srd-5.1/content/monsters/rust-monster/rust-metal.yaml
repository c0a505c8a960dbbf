id: monsters.rust-monster.rust-metal
type: monsterAction
fields: { kind: trait }
