id: weapons.zweihander
type: weapon
fields: { damage: 1d10, price: 60, twoHanded: true, blocksPowers: true }
