id: monsters.succubus-incubus.charm
type: monsterAction
fields: { save: wis, dc: 15, conditions: [conditions.charmed], magical: true }
