id: weapons.blade-of-your-ancestors
type: weapon
fields: { damage: 1d6 + 1, attackDrModifier: -2, defenseDrModifier: -2, fromFeature: true }
