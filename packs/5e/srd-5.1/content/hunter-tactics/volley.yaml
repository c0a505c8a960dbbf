id: hunter-tactics.volley
type: hunterTactic
fields: { level: 11 }
