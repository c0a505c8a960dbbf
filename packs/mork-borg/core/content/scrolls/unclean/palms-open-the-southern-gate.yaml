id: scrolls.unclean.palms-open-the-southern-gate
type: scroll
fields: { kind: unclean, price: 50, targets: 1d2, amount: 1d8, amountKind: damage }
