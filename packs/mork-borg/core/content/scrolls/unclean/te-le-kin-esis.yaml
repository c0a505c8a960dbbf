id: scrolls.unclean.te-le-kin-esis
type: scroll
fields:
  kind: unclean
  price: 50
  amount: 1d10
  amountKind: distance
  duration: 1d6
  durationUnit: minutes
