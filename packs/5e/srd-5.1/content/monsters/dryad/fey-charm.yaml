id: monsters.dryad.fey-charm
type: monsterAction
fields: { save: wis, dc: 14, conditions: [conditions.charmed], magical: true }
