id: decoctions.southern-frog-stew
type: decoction
fields: { duration: 1d4, durationUnit: hours, resistDr: 14 }
