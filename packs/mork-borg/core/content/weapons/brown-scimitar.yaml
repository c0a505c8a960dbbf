id: weapons.brown-scimitar
type: weapon
fields: { damage: 1d6, attackDrModifier: -2, defenseDrModifier: -2, sepsis: true, fromFeature: true }
