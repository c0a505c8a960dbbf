id: vehicles.longship
type: vehicle
fields:
  category: water
  speed: 3
  cost: 10000
