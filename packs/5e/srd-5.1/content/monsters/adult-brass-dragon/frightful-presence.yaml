id: monsters.adult-brass-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 16, conditions: [conditions.frightened] }
