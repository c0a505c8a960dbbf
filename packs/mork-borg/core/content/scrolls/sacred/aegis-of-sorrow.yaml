id: scrolls.sacred.aegis-of-sorrow
type: scroll
fields:
  kind: sacred
  price: 50
  amount: 2d6
  amountKind: temporary-hp
  duration: 10
  durationUnit: rounds
