id: monsters.basilisk.petrifying-gaze
type: monsterAction
fields: { kind: trait, save: con, dc: 12, conditions: [conditions.restrained], magical: true }
