id: hunter-tactics.whirlwind-attack
type: hunterTactic
fields: { level: 11 }
