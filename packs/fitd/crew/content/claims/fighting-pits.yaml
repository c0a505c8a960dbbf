id: claims.fighting-pits
type: claim
fields: { income: true }
