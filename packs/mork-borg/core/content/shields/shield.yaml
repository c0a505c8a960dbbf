id: shields.shield
type: shield
fields: { price: 20 }
