id: monsters.ghost.horrifying-visage
type: monsterAction
fields: { save: wis, dc: 13, conditions: [conditions.frightened] }
