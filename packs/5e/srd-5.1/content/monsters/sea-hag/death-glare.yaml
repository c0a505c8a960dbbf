id: monsters.sea-hag.death-glare
type: monsterAction
fields: { save: wis, dc: 11, magical: true }
