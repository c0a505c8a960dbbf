id: claims.vice-den
type: claim
fields: { income: true }
