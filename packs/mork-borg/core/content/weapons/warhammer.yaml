id: weapons.warhammer
type: weapon
fields: { damage: 1d6, price: 30 }
