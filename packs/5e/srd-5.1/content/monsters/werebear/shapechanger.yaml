id: monsters.werebear.shapechanger
type: monsterAction
fields: { kind: trait }
