id: hunter-tactics.stand-against-the-tide
type: hunterTactic
fields: { level: 15 }
