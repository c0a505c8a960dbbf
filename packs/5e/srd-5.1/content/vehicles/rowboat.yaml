id: vehicles.rowboat
type: vehicle
fields:
  category: water
  speed: 1.5
  emptyWeight: 100
  cost: 50
