id: armor.heavy
type: armor
fields: { tier: 3, price: 200 }
