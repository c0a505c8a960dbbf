id: monsters.werewolf.shapechanger
type: monsterAction
fields: { kind: trait }
