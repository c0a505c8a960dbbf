id: decoctions.fernors-philtre
type: decoction
fields: { duration: 1d4, durationUnit: hours, curesInfection: true, state: philtre }
