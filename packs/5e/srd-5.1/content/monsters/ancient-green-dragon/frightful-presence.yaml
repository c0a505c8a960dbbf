id: monsters.ancient-green-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 19, conditions: [conditions.frightened] }
