id: monsters.adult-white-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 14, conditions: [conditions.frightened] }
