id: armor.light
type: armor
fields: { tier: 1, price: 20 }
