id: weapons.femur
type: weapon
fields: { damage: 1d4, price: 0 }
