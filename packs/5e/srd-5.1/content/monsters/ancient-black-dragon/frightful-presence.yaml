id: monsters.ancient-black-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 19, conditions: [conditions.frightened] }
