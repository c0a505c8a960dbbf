id: monsters.adult-bronze-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 17, conditions: [conditions.frightened] }
