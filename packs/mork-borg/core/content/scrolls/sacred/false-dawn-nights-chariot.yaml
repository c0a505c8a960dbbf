id: scrolls.sacred.false-dawn-nights-chariot
type: scroll
fields: { kind: sacred, price: 20, duration: 3d10, durationUnit: minutes }
