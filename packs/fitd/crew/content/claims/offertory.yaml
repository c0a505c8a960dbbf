id: claims.offertory
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.acquisition, operations.consecration, operations.sacrifice]
