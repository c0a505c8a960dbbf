id: vehicles.warship
type: vehicle
fields:
  category: water
  speed: 2.5
  cost: 25000
