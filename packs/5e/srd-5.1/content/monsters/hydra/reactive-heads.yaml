id: monsters.hydra.reactive-heads
type: monsterAction
fields: { kind: trait }
