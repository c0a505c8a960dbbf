id: monsters.ancient-gold-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 24, conditions: [conditions.frightened] }
