id: scrolls.unclean.metzhuotl-blind-your-eye
type: scroll
fields: { kind: unclean, price: 50, duration: 1d6, durationUnit: rounds }
