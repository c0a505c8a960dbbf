id: monsters.doppelganger.shapechanger
type: monsterAction
fields: { kind: trait }
