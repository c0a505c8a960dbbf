id: weapons.shoe-of-deaths-horse
type: weapon
fields: { damage: 1d4, ranged: true, attackDrModifier: -2, skullSmash: true, fromFeature: true }
