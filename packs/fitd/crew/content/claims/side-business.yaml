id: claims.side-business
type: claim
fields: { income: true }
