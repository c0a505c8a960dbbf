id: decoctions.elixir-vitalis
type: decoction
fields: { amount: 1d6, amountKind: healing, curesInfection: true }
