id: scrolls.unclean.foul-psychopomp
type: scroll
fields: { kind: unclean, price: 50, amount: 1d4, amountKind: creatures }
