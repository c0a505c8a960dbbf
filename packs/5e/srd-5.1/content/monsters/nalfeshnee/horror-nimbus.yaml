id: monsters.nalfeshnee.horror-nimbus
type: monsterAction
fields: { recharge: 5, save: wis, dc: 15, conditions: [conditions.frightened], magical: true }
