id: scrolls.sacred.bestial-speech
type: scroll
fields: { kind: sacred, price: 50, duration: 1d20, durationUnit: minutes }
