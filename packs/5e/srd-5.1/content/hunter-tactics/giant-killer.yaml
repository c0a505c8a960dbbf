id: hunter-tactics.giant-killer
type: hunterTactic
fields: { level: 3 }
