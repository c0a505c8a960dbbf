id: claims.local-graft
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.show-of-force, operations.socialize]
