id: monsters.quasit.scare
type: monsterAction
fields: { dailyUses: 1, save: wis, dc: 10, conditions: [conditions.frightened] }
