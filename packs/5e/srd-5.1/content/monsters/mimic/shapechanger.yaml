id: monsters.mimic.shapechanger
type: monsterAction
fields: { kind: trait }
