id: decoctions.spider-owl-soup
type: decoction
fields: { duration: 30, durationUnit: minutes }
