id: scrolls.unclean.eyelid-blinds-the-mind
type: scroll
fields: { kind: unclean, price: 20, targets: 1d4, resistDr: 14 }
