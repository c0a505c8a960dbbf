id: weapons.bow
type: weapon
fields: { damage: 1d6, price: 25, ranged: true, twoHanded: true, ammo: arrows }
