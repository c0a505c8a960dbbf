id: companions.hawk
type: companion
fields: { hp: 8, attackDr: 10, defenseDr: 10, damage: 1d4 }
