id: gear.bullseye-lantern
type: gear
fields:
  weight: 2
  cost: 10
