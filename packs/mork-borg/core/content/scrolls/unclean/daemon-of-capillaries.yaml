id: scrolls.unclean.daemon-of-capillaries
type: scroll
fields:
  kind: unclean
  price: 50
  amount: 1d4
  amountKind: damage
  duration: 1d6
  durationUnit: rounds
