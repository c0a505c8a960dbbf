id: monsters.marilith.reactive
type: monsterAction
fields: { kind: trait }
