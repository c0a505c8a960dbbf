id: scrolls.sacred.grace-for-a-sinner
type: scroll
fields: { kind: sacred, price: 50, amount: 1d6, amountKind: bonus }
