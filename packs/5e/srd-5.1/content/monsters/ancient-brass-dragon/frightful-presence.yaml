id: monsters.ancient-brass-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 18, conditions: [conditions.frightened] }
