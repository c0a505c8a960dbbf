id: hunter-tactics.escape-the-horde
type: hunterTactic
fields: { level: 7 }
