id: claims.loyal-fence
type: claim
fields:
  payoffCoin: 2
  payoffOperations: [operations.burglary, operations.robbery]
