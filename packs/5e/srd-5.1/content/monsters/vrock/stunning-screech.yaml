id: monsters.vrock.stunning-screech
type: monsterAction
fields: { dailyUses: 1, save: con, dc: 14, conditions: [conditions.stunned] }
