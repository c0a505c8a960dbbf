id: claims.offertory
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.consecration, operations.sacrifice]
