id: scrolls.sacred.unmet-fate
type: scroll
fields: { kind: sacred, price: 50 }
