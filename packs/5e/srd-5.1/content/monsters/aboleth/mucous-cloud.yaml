id: monsters.aboleth.mucous-cloud
type: monsterAction
fields: { kind: trait, save: con, dc: 14 }
