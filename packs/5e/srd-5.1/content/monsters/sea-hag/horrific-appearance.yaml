id: monsters.sea-hag.horrific-appearance
type: monsterAction
fields: { kind: trait, save: wis, dc: 11, conditions: [conditions.frightened] }
