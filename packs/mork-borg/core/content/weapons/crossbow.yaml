id: weapons.crossbow
type: weapon
fields: { damage: 1d8, price: 40, ranged: true, twoHanded: true, ammo: bolts }
