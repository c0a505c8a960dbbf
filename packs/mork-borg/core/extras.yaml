edition: 1
health: hp.current
countsSpent: [daily.truths]
turnOrder: { action: initiative }
