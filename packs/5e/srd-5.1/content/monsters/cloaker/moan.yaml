id: monsters.cloaker.moan
type: monsterAction
fields: { save: wis, dc: 13, conditions: [conditions.frightened] }
