id: monsters.wereboar.shapechanger
type: monsterAction
fields: { kind: trait }
