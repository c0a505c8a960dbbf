id: decoctions.red-poison
type: decoction
fields: { amount: 1d10, amountKind: damage, resistDr: 12 }
