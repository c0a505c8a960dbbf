id: monsters.wererat.shapechanger
type: monsterAction
fields: { kind: trait }
