id: scrolls.unclean.death
type: scroll
fields: { kind: unclean, price: 50, amount: 4d10, amountKind: damage }
