id: hunter-tactics.horde-breaker
type: hunterTactic
fields: { level: 3 }
