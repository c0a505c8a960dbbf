id: monsters.vampire.charm
type: monsterAction
fields: { save: wis, dc: 17, conditions: [conditions.charmed], magical: true }
