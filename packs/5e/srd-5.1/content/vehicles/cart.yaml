id: vehicles.cart
type: vehicle
fields:
  category: land
  emptyWeight: 200
  cost: 15
