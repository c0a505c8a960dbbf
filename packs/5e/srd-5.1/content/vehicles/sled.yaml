id: vehicles.sled
type: vehicle
fields:
  category: land
  emptyWeight: 300
  cost: 20
