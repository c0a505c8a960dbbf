id: vehicles.keelboat
type: vehicle
fields:
  category: water
  speed: 1
  cost: 3000
