id: weapons.shortsword
type: weapon
fields: { damage: 1d4, price: 20 }
