id: scrolls.sacred.aegis-of-sorrow
type: scroll
fields:
  kind: sacred
  price: 50
  amount: 2d6
  amountKind: temporary-hp
  duration: 10
  durationUnit: rounds
effects:
  # The official pack's entry has no state for the amount, so its ID carries it: `aegis-7` gives 7 HP.
  - target: hp.max
    scope: applied
    op: add
    value: "sumList([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], x, self.id == 'aegis-' + string(x))"
