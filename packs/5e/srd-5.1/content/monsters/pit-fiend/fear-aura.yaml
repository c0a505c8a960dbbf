id: monsters.pit-fiend.fear-aura
type: monsterAction
fields: { kind: trait, save: wis, dc: 21, conditions: [conditions.frightened] }
