id: claims.parole-influence
type: claim
fields: { prison: true }
