id: scrolls.sacred.whispers-pass-the-gate
type: scroll
fields: { kind: sacred, price: 50 }
