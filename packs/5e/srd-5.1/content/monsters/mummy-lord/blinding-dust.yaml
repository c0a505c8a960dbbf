id: monsters.mummy-lord.blinding-dust
type: monsterAction
fields: { kind: legendary, save: con, dc: 16, conditions: [conditions.blinded], magical: true }
