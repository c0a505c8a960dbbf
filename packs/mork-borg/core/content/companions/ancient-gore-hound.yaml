id: companions.ancient-gore-hound
type: companion
fields: { hp: 10, attackDr: 10, defenseDr: 12, damage: 1d6 }
