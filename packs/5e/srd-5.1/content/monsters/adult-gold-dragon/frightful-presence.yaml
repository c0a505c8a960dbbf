id: monsters.adult-gold-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 21, conditions: [conditions.frightened] }
