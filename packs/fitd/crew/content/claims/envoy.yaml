id: claims.envoy
type: claim
fields: { payoffCoin: 2, payoffTargets: high-class }
