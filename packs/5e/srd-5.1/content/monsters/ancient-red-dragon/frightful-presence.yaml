id: monsters.ancient-red-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 21, conditions: [conditions.frightened] }
