id: claims.street-fence
type: claim
fields: { payoffCoin: 2, payoffTargets: lower-class }
