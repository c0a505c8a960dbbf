id: weapons.knife
type: weapon
fields: { damage: 1d4, price: 10 }
