id: monsters.ancient-bronze-dragon.frightful-presence
type: monsterAction
fields: { save: wis, dc: 20, conditions: [conditions.frightened] }
