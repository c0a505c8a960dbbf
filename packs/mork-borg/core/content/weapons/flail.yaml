id: weapons.flail
type: weapon
fields: { damage: 1d8, price: 35 }
