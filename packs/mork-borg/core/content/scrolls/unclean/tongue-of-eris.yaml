id: scrolls.unclean.tongue-of-eris
type: scroll
fields: { kind: unclean, price: 50, duration: 10, durationUnit: minutes }
