id: scrolls.sacred.hermetic-step
type: scroll
fields: { kind: sacred, price: 50, duration: 2d10, durationUnit: minutes }
