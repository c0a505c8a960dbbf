id: scrolls.sacred.grace-of-a-dead-saint
type: scroll
fields: { kind: sacred, price: 50, targets: 1d2, amount: 1d10, amountKind: healing }
