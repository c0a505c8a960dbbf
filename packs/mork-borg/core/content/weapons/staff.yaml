id: weapons.staff
type: weapon
fields: { damage: 1d4, price: 5 }
