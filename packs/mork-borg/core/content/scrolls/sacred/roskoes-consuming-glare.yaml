id: scrolls.sacred.roskoes-consuming-glare
type: scroll
fields: { kind: sacred, price: 50, targets: 1d4, amount: 1d8, amountKind: damage }
