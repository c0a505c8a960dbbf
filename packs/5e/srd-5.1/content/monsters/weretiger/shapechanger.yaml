id: monsters.weretiger.shapechanger
type: monsterAction
fields: { kind: trait }
