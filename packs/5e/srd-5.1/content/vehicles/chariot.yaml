id: vehicles.chariot
type: vehicle
fields:
  category: land
  emptyWeight: 100
  cost: 250
