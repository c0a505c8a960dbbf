id: vehicles.galley
type: vehicle
fields:
  category: water
  speed: 4
  cost: 30000
