id: armor.medium
type: armor
fields: { tier: 2, price: 100 }
