id: vehicles.carriage
type: vehicle
fields:
  category: land
  emptyWeight: 600
  cost: 100
