id: scrolls.sacred.enochian-syntax
type: scroll
fields: { kind: sacred, price: 50 }
