id: weapons.sword
type: weapon
fields: { damage: 1d6, price: 30 }
