id: vehicles.wagon
type: vehicle
fields:
  category: land
  emptyWeight: 400
  cost: 35
