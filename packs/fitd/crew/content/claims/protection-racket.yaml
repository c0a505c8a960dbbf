id: claims.protection-racket
type: claim
fields: { income: true }
