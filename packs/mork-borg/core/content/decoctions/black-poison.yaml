id: decoctions.black-poison
type: decoction
fields: { amount: 1d6, amountKind: damage, resistDr: 14 }
