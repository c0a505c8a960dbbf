id: claims.terrorized-citizens
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.battle, operations.extortion]
