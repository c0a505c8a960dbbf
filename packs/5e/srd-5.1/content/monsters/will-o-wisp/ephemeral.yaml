id: monsters.will-o-wisp.ephemeral
type: monsterAction
fields: { kind: trait }
