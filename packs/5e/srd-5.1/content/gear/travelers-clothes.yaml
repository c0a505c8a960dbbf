id: gear.travelers-clothes
type: gear
fields:
  weight: 4
  cost: 2
