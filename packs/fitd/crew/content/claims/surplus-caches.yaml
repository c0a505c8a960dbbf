id: claims.surplus-caches
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.sale, operations.supply]
