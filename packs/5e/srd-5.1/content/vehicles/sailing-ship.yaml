id: vehicles.sailing-ship
type: vehicle
fields:
  category: water
  speed: 2
  cost: 10000
