id: factions.faction
type: faction
fields: { tier: 0, hold: strong }
