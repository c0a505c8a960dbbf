id: claims.fixer
type: claim
fields: { payoffCoin: 2, payoffTargets: lower-class }
