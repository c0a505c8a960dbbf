id: claims.covert-drops
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.espionage, operations.sabotage]
