id: scrolls.unclean.nine-violet-signs-unknot-the-storm
type: scroll
fields: { kind: unclean, price: 50, targets: 1d2, amount: 1d6, amountKind: damage }
